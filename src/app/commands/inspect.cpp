// The `inspect` command: describes a model, image, level or replay.
#include <algorithm>

#include "app/commands/commands.h"
#include "app/console.h"
#include "formats/documents/key_writer.h"
#include "formats/foreign.h"
#include "formats/images/image_file.h"
#include "formats/models/clips.h"
#include "formats/models/gltf/gltf.h"
#include "formats/models/md2.h"
#include "formats/models/skin.h"
#include "io/encoding.h"
#include "io/files.h"
#include "io/text.h"
#include "lecture/scenes.h"
#include "level/level_file.h"
#include "level/schema.h"
#include "profile/settings.h"
#include "replay/replay_file.h"

namespace app {

namespace fs = std::filesystem;

namespace {

const formats::Node nullNode{.type = formats::Node::Type::Null};

formats::Node BoundsOf(const std::vector<glm::vec3>& vertices) {
  if (vertices.empty()) return nullNode;
  glm::vec3 low = vertices[0], high = low;
  for (const glm::vec3& vertex : vertices) {
    low = glm::min(low, vertex);
    high = glm::max(high, vertex);
  }
  return formats::ToNode(std::map<std::string, glm::vec3>{{"min", low}, {"max", high}});
}

struct ModelFacts {
  std::vector<Clip> clips;
  std::size_t triangles;
  fs::path skin;
  std::vector<glm::vec3> first, last;  // frames, in the file's own coordinates
};

ModelFacts Md2Facts(const fs::path& file, const io::Feedback& feedback) {
  const media::Model model = formats::ReadMd2(file);
  const std::optional<formats::Skin> skin = formats::FindSkin(model, file, feedback);
  return {.clips = model.clips,
          .triangles = model.triangles.size(),
          .skin = skin ? skin->file : "",
          .first = model.frames.front(),
          .last = model.frames.back()};
}

ModelFacts GltfFacts(const fs::path& file, const io::Feedback& feedback) {
  const formats::GltfModel gltf = formats::ReadGltf(file, feedback);
  const std::vector<Clip> clips = gltf.rig.Clips();
  return {.clips = clips,
          .triangles = gltf.triangles.size(),
          .skin = gltf.skin,
          .first = gltf.rig.Posed(0, 0),
          .last = gltf.rig.Posed(clips.size() - 1, 1)};
}

bool LooksLikeModel(const fs::path& file, std::string_view start) {
  return start.starts_with("IDP2") || io::Extension(file) == ".md2" || formats::IsGltf(file, start);
}

void DescribeModel(formats::KeyWriter& fact, const fs::path& file, const io::Feedback& feedback) {
  const ModelFacts model = (formats::IsGltf(file) ? GltfFacts : Md2Facts)(file, feedback);
  fact("kind", std::string("model"));
  fact("frames", model.clips.empty() ? 1 : model.clips.back().first + model.clips.back().count);
  fact("vertices", model.first.size());
  fact("triangles", model.triangles);
  fact.Add("skin", model.skin.empty() ? nullNode : formats::ToNode(io::ToUtf8(model.skin)));
  formats::Node clips{.type = formats::Node::Type::List};
  for (const Clip& clip : model.clips) {
    formats::KeyWriter row;
    row("name", clip.name);
    row("first", clip.first);
    row("count", clip.count);
    clips.items.push_back(row.table);
  }
  fact.Add("clips", clips);
  formats::KeyWriter bounds, actions;
  bounds.Add("first", BoundsOf(model.first));
  bounds.Add("last", BoundsOf(model.last));
  fact.Add("bounds", bounds.table);

  const std::array<Clip, media::actionCount> chosen =
      formats::ChooseClips(model.clips, {}, io::ToUtf8(file));
  for (int i = 0; i < media::actionCount; ++i) actions(formats::actionNames[i], chosen[i].name);
  fact.Add("plays", actions.table);
}

void DescribeImage(formats::KeyWriter& fact, const fs::path& file, const io::Feedback& feedback) {
  formats::HeightGrid grid = formats::ReadHeights(file, {}, feedback);
  const formats::GridStatistics known = Statistics(grid);
  NoticeIfFlat(known, io::ToUtf8(file), feedback);
  const auto rounded = [](double number) { return std::stod(io::NumberText(number, 7)); };
  fact("kind", std::string("image"));
  fact("width", grid.width);
  fact("height", grid.height);
  fact("bit_depth", grid.bitDepth);
  fact("min", rounded(known.low));
  fact("max", rounded(known.high));
  if (grid.white > 0) {
    FillVoids(grid);
    double sum = 0;
    for (const float value : grid.values) sum += std::max(value, 0.0F);
    fact("mean", sum / static_cast<double>(grid.values.size()) / grid.white);
  } else {
    fact("mean", rounded(known.sum / static_cast<double>(std::max<std::int64_t>(known.count, 1))));
  }
  if (grid.metres) fact("unit", std::string("m"));
  if (grid.cell) fact("cell", Vec2(rounded(grid.cell->x), rounded(grid.cell->y)));
  if (known.count < std::ssize(grid.values)) fact("no_data", std::ssize(grid.values) - known.count);
}

void DescribeLevel(formats::KeyWriter& fact, const level::Definition& level) {
  fact("name", level.name);
  fact("ai", level.ai, level::aiNames);
  fact("difficulty", level.difficulty, profile::difficultyNames);
  fact("seed", level.seed);
  fact("tick_rate", level.rules.tickRate);
  fact("gravity", level.rules.gravity);
  fact("terrain", level.terrain);
  fact("samples", glm::ivec2(level.terrain.samples->width, level.terrain.samples->height));
  fact("avatar", level.avatar);
  fact("enemies", level.enemies.size());
  fact("bullets", level.bullets.size());
  fact("waves", level.waves.size());
  fact("stages", level.stages.size());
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
    lecture::CheckScene(level.scene, lecture::SourceBook(assets), given);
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
  const formats::Node facts = DescribeFile(file, assets, ConsoleFeedback());
  if (json) {
    out << formats::ToJson(facts) << '\n';
  } else {
    PrintFacts(out, facts);
  }
  return 0;
}

}  // namespace app
