// Replay files: JSON Lines that hold a level and the commands of one game. See docs/levels.md.
#pragma once
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "data/recording.h"
#include "io/feedback.h"

inline constexpr int replayFormat = 1;

// A file that a crash cut short is read up to its last whole line.
Recording ReadReplay(const std::filesystem::path& file, const std::filesystem::path& assets,
                     const Feedback& feedback = {});

// The same from memory. `name` is for messages.
Recording ParseReplay(std::string_view text, const std::string& name,
                      const std::filesystem::path& assets, const Feedback& feedback = {});

// Keeps a file in step with a growing Recording. Each method throws Failure if it cannot write.
class ReplayWriter {
 public:
  // Writes all that is recorded so far. An existing file is replaced only if that succeeds, so
  // after a rewind a new writer safely takes the place of the old one (destroy that one first).
  ReplayWriter(const std::filesystem::path& file, const Recording& recording);

  // Adds the ticks recorded since the last call. Call it after each new hash, and at the end.
  void Append(const Recording& recording);

 private:
  std::filesystem::path file_;
  std::ofstream stream_;
  int ticks_ = 0;       // written so far
  int hashedTick_ = 0;  // that of the last hash written
};
