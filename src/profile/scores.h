// The best score of each level at each difficulty, kept in scores.toml.
#pragma once
#include <cstdint>
#include <map>
#include <string>

#include "profile/best_scores.h"
#include "profile/settings.h"
#include "profile/stored_file.h"

namespace profile {

// A `level` is a shipped level's name, or the path of a file in the user's folder of levels.
class Scores : public BestScores {
 public:
  static constexpr const char* fileName = "scores.toml";
  static constexpr int highest = 2000000000;

  Scores(const std::filesystem::path& folder, StoredFile::Report report);

  int Best(const std::string& level, campaign::Difficulty difficulty) const override;

  // Keeps the score if it beats the best, which another instance of the game may have raised in
  // the meantime. Answers whether it does.
  bool Record(const std::string& level, campaign::Difficulty difficulty, std::int64_t score);

 private:
  void Read(const formats::TomlDocument::Entry& entry);

  StoredFile file_;
  std::map<formats::KeyPath, int> stored_;
  std::map<formats::KeyPath, int> unsaved_;  // what could not be written yet
};

}  // namespace profile
