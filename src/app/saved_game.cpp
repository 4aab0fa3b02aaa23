#include "app/saved_game.h"

#include <charconv>
#include <sstream>

#include "formats/documents/node.h"
#include "io/file_limits.h"
#include "platform/page.h"
#include "replay/hash.h"

namespace app {

namespace fs = std::filesystem;

SavedGame::SavedGame(const fs::path& dataFolder, std::int64_t run)
    : file_(dataFolder / "journeys" / (std::to_string(run) + ".jsonl")) {}

std::vector<std::int64_t> SavedGame::List(const fs::path& dataFolder) {
  std::vector<fs::path> files = io::FilesIn(dataFolder / "journeys");
  std::error_code error;
  std::ranges::stable_sort(files, std::greater(),
                           [&](const fs::path& file) { return last_write_time(file, error); });
  std::vector<std::int64_t> runs;
  for (const fs::path& file : files) {
    const std::string name = io::ToUtf8(file.filename());
    std::int64_t run = 0;
    std::from_chars(name.data(), name.data() + name.size(), run);
    if (name == std::to_string(run) + ".jsonl") runs.push_back(run);
  }
  return runs;
}

// A whole save that does not open is not damaged: a newer game wrote it, or it needs a lost file.
static bool IsWhole(const fs::path& file) {
  std::istringstream lines(io::ReadStart(file, io::largestReplayFile));
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    if (!formats::IsJson(line)) return false;
  }
  return count > 0;
}

// Returns the words that say where it now is.
static std::string KeepDamaged(const fs::path& file, bool move) {
  std::error_code error;
  fs::path kept;
  for (int n = 1; kept.empty() || exists(kept, error); ++n)
    kept = fs::path(file).replace_extension(".damaged" + std::to_string(n) + ".jsonl");
  move ? fs::rename(file, kept, error) : void(fs::copy_file(file, kept, error));
  if (error)
    throw io::Failure(io::ToUtf8(file) +
                      ": is damaged, and no copy can be kept: " + error.message());
  return "It is kept as " + io::ToUtf8(kept.filename()) + ".";
}

std::unique_ptr<Match> SavedGame::Open(const std::string& level, const fs::path& assets,
                                       const io::Feedback& feedback,
                                       replay::TickObserver* observer) const {
  std::unique_ptr<Match> match;
  io::ReadStart(file_, 1);  // one that cannot be read at all is not damaged
  try {
    const GameSetup setup{.replay = io::ToUtf8(file_)};
    match = std::make_unique<Match>(setup, assets, replay::TraceDetail::None, feedback);
  } catch (const io::Failure& failure) {
    const std::string fate = IsWhole(file_) ? "It is left as it is." : KeepDamaged(file_, true);
    throw io::Failure(failure.what() + (". " + fate));
  }
  const bool sound = match->TakeOver(level, observer);
  const World& world = match->GetWorld();
  if (!sound || !io::ReadFile(file_, io::largestReplayFile)
                     .ends_with(replay::HashLine(world.tick, replay::Hash(world)))) {
    feedback.notice(io::ToUtf8(file_) +
                    ": is damaged, so the game goes on from an earlier moment. " +
                    KeepDamaged(file_, false));
  }
  return match;
}

void SavedGame::Prepare(const Match& match) {
  if (!firstLine_)
    firstLine_ = std::make_shared<std::string>(replay::FirstLine(match.GetRecording()));
}

void SavedGame::Save(const Match& match) {
  const replay::Recording& game = match.GetRecording();
  if (game.End() == 0) return;
  Finish();
  Prepare(match);
  ticks_ += lines_.Next(game, file_);
  writing_ =
      std::async(platform::inBrowser ? std::launch::deferred : std::launch::async,
                 [file = file_, first = firstLine_,
                  rest = ticks_ + replay::HashLine(game.End(), replay::Hash(match.GetWorld()))] {
                   std::error_code ignored;  // the write then fails, and names the cause
                   create_directories(file.parent_path(), ignored);
                   io::WriteFileAtomically(file, *first + rest);
                 });
  if (platform::inBrowser) Finish();  // it has no second thread, and its files are in memory
}

void SavedGame::Finish() {
  if (writing_.valid()) writing_.get();
}

void SavedGame::Remove() {
  if (writing_.valid()) std::exchange(writing_, {}).wait();
  std::error_code ignored;
  remove(file_, ignored);
}

}  // namespace app
