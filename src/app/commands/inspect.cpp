#include "app/commands/inspect.h"

#include <algorithm>

#include "app/commands/inspect_facts.h"
#include "app/console.h"
#include "formats/documents/key_writer.h"
#include "formats/foreign.h"
#include "formats/images/image_file.h"
#include "io/encoding.h"
#include "io/files.h"
#include "io/text.h"
#include "lecture/lecture.h"
#include "level/level_file.h"
#include "level/schema.h"
#include "replay/replay_file.h"

namespace app {

namespace fs = std::filesystem;

namespace {

void DescribeLevel(formats::KeyWriter& fact, const level::Definition& level) {
  fact("name", level.name);
  fact("ai", level.ai, {"classic", "hunter"});
  fact("difficulty", level.difficulty, {"easy", "normal", "hard"});
  fact("seed", level.seed);
  fact("tick_rate", level.rules.tickRate);
  fact("gravity", level.rules.gravity);
  fact("terrain", level.terrain);
  fact("samples", glm::ivec2(level.terrain.samples->width, level.terrain.samples->height));
  fact("avatar", level.avatar);
  fact("enemies", level.enemies.size());
  fact("bullets", level.bullets.size());
  fact("waves", level.waves.size());
  fact("props", level.props.size());
}

void DescribeReplay(formats::KeyWriter& fact, const replay::Recording& recording) {
  fact("kind", std::string("replay"));
  fact("format", replay::replayFormat);
  fact("rules", recording.rules);
  fact("ticks", recording.commands.size());
  fact("rule_changes", recording.changes.size());
  fact("hashes", recording.hashes.size());
  fact.Add("hash", recording.hashes.empty()
                       ? nullNode
                       : formats::ToNode(io::Hex(recording.hashes.rbegin()->second)));
  formats::KeyWriter level;
  DescribeLevel(level, *recording.level);
  fact.Add("level", level.table);
}

// By its first bytes where they tell, and else by its name.
formats::Node DescribeFile(const std::string& given, const fs::path& assets,
                           const io::Feedback& feedback) {
  const std::optional<fs::path> found = io::FindFile(io::ToPath(given));
  const fs::path file = found.value_or(io::ToPath(given));
  const std::string start = found || file.has_extension() ? io::ReadStart(file, 64) : "";
  const bool binary = std::ranges::any_of(io::DecodeUnchecked(start),
                                          [](unsigned char letter) { return letter < '\t'; });
  const std::string extension = io::Extension(file);
  formats::RefuseForeignFormat({start, io::ToUtf8(file)});

  formats::KeyWriter fact;
  if (LooksLikeModel(file, start)) {
    DescribeModel(fact, file, feedback);
  } else if (formats::IsElevation(file, start) || formats::IsPicture(file) ||
             (binary && extension != ".toml")) {
    DescribeImage(fact, file, feedback);
  } else if (replay::LooksLikeReplay(start) || extension == ".jsonl") {
    DescribeReplay(fact, replay::ReadReplay(file, assets, feedback));
  } else {
    fact("kind", std::string("level"));
    const level::Definition level = level::LoadLevel(given, assets, {}, feedback);
    lecture::CheckScene(level, given, assets);
    DescribeLevel(fact, level);
  }
  return fact.table;
}

std::string OnOneLine(const formats::Node& node) {
  if (node.type == formats::Node::Type::Null) return "none";
  if (node.type == formats::Node::Type::Number) return io::NumberText(node.number, 6);
  if (node.items.empty()) return formats::ToJson(node);
  std::string text;
  for (const formats::Node& item : node.items) {
    text += (text.empty() ? "" : ", ") + (item.key.empty() ? "" : item.key + ' ') + OnOneLine(item);
  }
  return node.type == formats::Node::Type::List ? '[' + text + ']' : text;
}

// One fact a line, and the parts of a long one indented below it.
void PrintFacts(std::ostream& out, const formats::Node& facts) {
  for (const formats::Node& fact : facts.items) {
    const bool flat = fact.type != formats::Node::Type::Table && fact.key != "clips";
    out << fact.key << ':' << (flat ? ' ' + OnOneLine(fact) : "") << '\n';
    if (flat) continue;
    for (const formats::Node& part : fact.items) {
      out << "  " << part.key << (part.key.empty() ? "" : ": ") << OnOneLine(part) << '\n';
    }
  }
}

}  // namespace

int Inspect(const std::string& file, const fs::path& assets, bool json, std::ostream& out) {
  const io::Feedback feedback = ConsoleFeedback();
  const formats::Node facts = DescribeFile(file, assets, feedback);
  if (json) {
    out << formats::ToJson(facts) << '\n';
  } else {
    PrintFacts(out, facts);
  }
  return 0;
}

}  // namespace app
