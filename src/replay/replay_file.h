// Replay files: JSON Lines that hold a level and the commands of one game. See docs/levels.md.
#pragma once
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "io/feedback.h"
#include "io/files.h"
#include "replay/recording.h"

namespace replay {

inline constexpr int replayFormat = 1;

// By a file's first few bytes.
bool LooksLikeReplay(std::string_view start);

// A file that a crash cut short is read up to its last whole line.
Recording ReadReplay(const std::filesystem::path& given, const std::filesystem::path& assets,
                     const io::Feedback& feedback = {});

// The same from memory. `name` is for messages.
Recording ParseReplay(std::string_view bytes, const std::string& name,
                      const std::filesystem::path& assets, const io::Feedback& feedback = {});

// It holds a map of the user's, which takes a moment to pack: make it before the game begins.
std::string FirstLine(const Recording& recording);
std::string HashLine(int tick, std::uint64_t hash);  // for the tick of the line before it

// The lines that follow the first, a batch at a time as a Recording grows.
class TickLines {
 public:
  std::string Next(const Recording& recording, const std::filesystem::path& file);

 private:
  int ticks_ = 0;        // given so far
  bool hashed_ = false;  // whether the last of them has its hash
};

// Keeps a file in step with a growing Recording. Each method throws Failure if it cannot write.
class ReplayWriter {
 public:
  // Writes all that is recorded so far, whole or not at all.
  ReplayWriter(const std::filesystem::path& file, const Recording& recording,
               const std::string& firstLine);
  ReplayWriter(const std::filesystem::path& file, const Recording& recording)
      : ReplayWriter(file, recording, FirstLine(recording)) {}

  // Adds the ticks recorded since the last call. Call it after each new hash, and at the end.
  void Append(const Recording& recording);

 private:
  std::filesystem::path file_;
  std::ofstream stream_;
  TickLines lines_;
};

}  // namespace replay
