#include "replay/recording_files.h"

#include "io/failure.h"
#include "io/file_limits.h"

namespace replay {

namespace fs = std::filesystem;

RecordingFiles::RecordingFiles(fs::path first, io::Feedback feedback)
    : first_(std::move(first)), feedback_(std::move(feedback)) {
  if (Wanted()) io::CheckWritable(first_);
}

RecordingFiles::~RecordingFiles() {
  try {
    if (replaced_) Restore();
  } catch (const std::exception& failure) {
    feedback_.notice(std::string(failure.what()) + "; its earlier recording is lost");
  }
}

bool RecordingFiles::WouldReplace() const {
  std::error_code error;
  return !opened_ && fs::is_regular_file(first_, error);
}

void RecordingFiles::Prepare(const std::shared_ptr<const level::Definition>& level) {
  if (level != prepared_) firstLine_ = FirstLine({.level = level});
  prepared_ = level;
}

std::unique_ptr<ReplayWriter> RecordingFiles::Open(const Recording& recording) {
  Prepare(recording.level);
  std::error_code error;
  if (opened_ && !fs::is_other(first_, error)) {  // a device or a pipe takes them all
    const fs::path file = FreeSibling();
    auto writer = std::make_unique<ReplayWriter>(file, recording, firstLine_);
    feedback_.notice("this game is recorded in " + io::ToUtf8(file));
    return writer;
  }
  std::optional<std::string> old;
  if (WouldReplace()) old = io::ReadFile(first_, io::largestReplayFile);
  auto writer = std::make_unique<ReplayWriter>(first_, recording, firstLine_);
  replaced_ = std::move(old);
  opened_ = true;
  return writer;
}

void RecordingFiles::Close() {
  if (unplayed_ && WouldReplace()) {
    feedback_.notice(io::ToUtf8(first_) + ": is left as it was, since no tick was played");
  } else if (unplayed_ && !opened_) {
    Open({.level = unplayed_});
  }
  replaced_.reset();
}

fs::path RecordingFiles::FreeSibling() const {
  std::error_code error;
  for (int number = 2;; ++number) {
    fs::path file = first_.parent_path() / first_.stem();
    file += "-" + std::to_string(number);
    file += first_.extension();
    if (!fs::exists(fs::symlink_status(file, error))) return file;
  }
}

// What was played before the failure moves to a file of its own, if there is room for both.
void RecordingFiles::Restore() const {
  const std::string played = io::ReadStart(first_, io::largestReplayFile);
  std::error_code error;
  if (fs::space(first_, error).available < replaced_->size()) fs::resize_file(first_, 0, error);
  io::WriteFileAtomically(first_, *replaced_);
  const fs::path file = FreeSibling();
  try {
    io::WriteFileAtomically(file, played);
  } catch (const io::Failure&) {
    return;  // the run's own failure is the one to tell of
  }
  feedback_.notice(io::ToUtf8(first_) + ": is left as it was; what was played is in " +
                   io::ToUtf8(file));
}

}  // namespace replay
