#include "profile/history.h"

#include <sstream>

#include "formats/documents/key_reader.h"
#include "formats/documents/key_writer.h"
#include "io/failure.h"
#include "io/files.h"

namespace profile {

namespace {

struct HistoryLine {
  int version = 1;
  Run run;

  void Keys(auto& key) {
    key("version", version, 1, 1);
    run.Keys(key);
  }
};

}  // namespace

History::History(const std::filesystem::path& folder, StoredFile::Report report)
    : file_(folder.empty() ? folder : folder / fileName), report_(std::move(report)) {
  try {
    Read(0, true);
  } catch (const io::Failure& failure) {
    report_(failure.what());
  }
}

std::string History::Read(std::int64_t leaveOut, bool tell) {
  std::error_code error;
  if (!exists(file_, error)) return "";
  std::istringstream lines(io::ReadFile(file_));
  std::string kept, text;
  runs.clear();
  for (int number = 1; std::getline(lines, text); ++number) {
    if (text.find_first_not_of(" \t\r") == std::string::npos) continue;
    try {
      HistoryLine line;
      formats::ReadKeys(formats::ParseJson(text, io::ToUtf8(file_), number), line);
      if (line.run.id == leaveOut) continue;
      runs.push_back(line.run);
    } catch (const io::Failure& failure) {
      if (std::exchange(tell, false))
        report_(failure.what() + std::string(". The other lines still count."));
    }
    kept += text + '\n';
  }
  return kept;
}

void History::Record(const Run& run) {
  const auto write = [&] {
    const std::string line = formats::ToJson(formats::WriteKeys(HistoryLine{.run = run}));
    io::WriteFileAtomically(file_, Read(run.id, false) + line + '\n');
  };
  try {
    if (!file_.empty()) WithFileLocked(file_, write);
  } catch (const io::Failure& failure) {
    report_(failure.what());
  }
  std::erase_if(runs, [&](const Run& other) { return other.id == run.id; });
  runs.push_back(run);
}

}  // namespace profile
