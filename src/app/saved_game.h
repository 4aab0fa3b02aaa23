// A long game that saves itself, in the folder `journeys`. A save is a replay, so it has that
// format and its version, and going on is playing it again at full speed. Each game has a file of
// its own: no new game, and no second copy of the program, replaces another's.
#pragma once
#include <future>

#include "app/match.h"
#include "replay/replay_file.h"

namespace app {

class SavedGame {
 public:
  SavedGame(const std::filesystem::path& dataFolder, std::int64_t run);

  // The runs that have a save, the one that was last saved first.
  static std::vector<std::int64_t> List(const std::filesystem::path& dataFolder);

  // The game where it stood, with `observer` told of its past. Of a damaged file a copy is kept
  // beside it, and the game goes on from its last sound second; `feedback` is told. Throws Failure
  // if nothing can be used, and then moves the file aside only if it is damaged.
  std::unique_ptr<Match> Open(const std::string& level, const std::filesystem::path& assets,
                              const io::Feedback& feedback,
                              replay::TickObserver* observer = nullptr) const;

  // Does the slow part of the first save, so that it need not fall in mid-fight.
  void Prepare(const Match& match);

  // The file is replaced whole or not at all, on another thread. The game must have only grown
  // since the last call.
  void Save(const Match& match);

  // Waits for that write, and throws its Failure.
  void Finish();

  void Remove();

  const std::filesystem::path& File() const { return file_; }

 private:
  std::filesystem::path file_;
  std::shared_ptr<const std::string> firstLine_;  // too long to copy for each write
  std::string ticks_;                             // the other lines, but for the last hash
  replay::TickLines lines_;
  std::future<void> writing_;
};

}  // namespace app
