// The files of one run with `--record g.jsonl`. The first game goes into that one, and each later
// game or branch into the next free one of g-2.jsonl, g-3.jsonl and so on.
#pragma once
#include <memory>
#include <optional>

#include "replay/replay_file.h"

namespace replay {

class RecordingFiles {
 public:
  // With an empty path nothing is recorded. Throws Failure if the file could not be written.
  explicit RecordingFiles(std::filesystem::path first, io::Feedback feedback = {});
  RecordingFiles(const RecordingFiles&) = delete;
  RecordingFiles& operator=(const RecordingFiles&) = delete;

  // With no Close the run has failed, and a file that it replaced comes back.
  ~RecordingFiles();

  bool Wanted() const { return !first_.empty(); }
  bool WouldReplace() const;

  // Makes the first line for games of this level, unless it has that already.
  void Prepare(const std::shared_ptr<const level::Definition>& level);

  // The next file, with this recording in it.
  std::unique_ptr<ReplayWriter> Open(const Recording& recording);

  // A game of no ticks gets a file only if the run has no other, and never replaces one.
  void NoteUnplayed(std::shared_ptr<const level::Definition> level) {
    unplayed_ = std::move(level);
  }

  void Close();

 private:
  std::filesystem::path FreeSibling() const;
  void Restore() const;

  std::filesystem::path first_;
  io::Feedback feedback_;
  bool opened_ = false;
  std::shared_ptr<const level::Definition> unplayed_, prepared_;
  std::string firstLine_;
  std::optional<std::string> replaced_;  // in memory, since a copy on disk would outlast a kill
};

}  // namespace replay
