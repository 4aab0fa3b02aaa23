// The player's games, kept in history.jsonl: a line each, which names its format's version.
#pragma once
#include "profile/run.h"
#include "profile/stored_file.h"

namespace profile {

class History {
 public:
  static constexpr const char* fileName = "history.jsonl";

  History(const std::filesystem::path& folder, StoredFile::Report report);

  // Adds the run, or replaces the one with its id. Every other line stays, even a bad one.
  void Record(const Run& run);

  std::vector<Run> runs;  // the oldest first

 private:
  // Fills `runs`, and returns the file's lines but for this run's.
  std::string Read(std::int64_t leaveOut, bool tell);

  std::filesystem::path file_;
  StoredFile::Report report_;
};

}  // namespace profile
