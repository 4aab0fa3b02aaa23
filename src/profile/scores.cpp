#include "profile/scores.h"

#include <algorithm>
#include <utility>

#include "formats/documents/key_reader.h"
#include "formats/documents/key_writer.h"
#include "io/encoding.h"
#include "io/text.h"

namespace profile {

namespace {

// What the file may hold.
struct ScoresSchema {
  struct Row {
    void Keys(auto& key) {
      int points = 0;
      for (const std::string_view name : difficultyNames) key(name, points, 0, Scores::highest);
    }
  };

  std::map<std::string, Row> best;

  void Keys(auto& key) { key("best", best); }
};

std::string LevelFileName(const std::string& level) { return level.substr(level.rfind('/') + 1); }

// TOML holds only UTF-8, so a file name's other bytes are written as in a URL: caf%e9.toml.
std::string ScoreKey(const std::string& level) {
  std::string key;
  for (const char letter : LevelFileName(level)) key += letter == '%' ? "%25" : std::string{letter};
  for (std::size_t at = 0; (at = io::FindInvalidUtf8(key)) != key.npos;) {
    key.replace(at, 1, '%' + io::Hex(static_cast<unsigned char>(key[at]), 2));
  }
  return key;
}

// Release 1.0 stored the whole path in lower case, as JSON prints it. Its folders are of no
// interest, since they may have moved.
std::string ReleasedScoreKey(const std::string& level) {
  return '/' + formats::ParseJson(formats::ToJson(formats::ToNode(io::Lower(LevelFileName(level)))),
                                  "", 0)
                   .text;
}

formats::KeyPath ScorePath(std::string key, campaign::Difficulty difficulty) {
  return {"best", std::move(key), NameOf(difficulty)};
}

int PointsAt(const std::map<formats::KeyPath, int>& scores, const formats::KeyPath& path) {
  const auto found = scores.find(path);
  return found == scores.end() ? 0 : found->second;
}

}  // namespace

Scores::Scores(const std::filesystem::path& folder, StoredFile::Report report)
    : file_(folder, fileName, std::move(report)) {
  file_.Load([this](const formats::TomlDocument::Entry& entry) { Read(entry); });
}

// Of a key that comes twice, the higher score counts.
void Scores::Read(const formats::TomlDocument::Entry& entry) {
  ScoresSchema schema;
  formats::ReadKeys(entry.AsTable(), schema);
  formats::KeyPath path = entry.path;
  if (const std::size_t slash = path[1].rfind('/'); slash != std::string::npos) {
    path[1] = io::Lower(path[1].substr(slash));
  }
  stored_[path] = std::max(stored_[path], static_cast<int>(entry.value.number));
}

int Scores::Best(const std::string& level, campaign::Difficulty difficulty) const {
  const formats::KeyPath path = ScorePath(ScoreKey(level), difficulty);
  return std::max({PointsAt(stored_, path), PointsAt(unsaved_, path),
                   PointsAt(stored_, ScorePath(ReleasedScoreKey(level), difficulty))});
}

bool Scores::Record(const std::string& level, campaign::Difficulty difficulty, std::int64_t score) {
  const int points = static_cast<int>(std::min<std::int64_t>(score, highest));
  if (points <= Best(level, difficulty)) return false;
  const formats::KeyPath own = ScorePath(ScoreKey(level), difficulty);
  unsaved_[own] = points;

  const auto higher = [this] {
    StoredFile::Changes changes;
    for (const auto& [path, best] : unsaved_) {
      if (best > PointsAt(stored_, path)) changes[path] = formats::ToNode(best);
    }
    return changes;
  };
  const bool saved = file_.Update([this](const auto& entry) { Read(entry); }, higher);
  const bool beaten = points > PointsAt(stored_, own);
  if (saved) {
    for (const auto& [path, best] : unsaved_) stored_[path] = std::max(stored_[path], best);
    unsaved_.clear();
  }
  return beaten;
}

}  // namespace profile
