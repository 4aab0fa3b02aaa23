#include "replay/replay_level.h"

#include "formats/images/image_file.h"
#include "io/files.h"
#include "io/text.h"
#include "level/land_samples.h"
#include "level/level_checks.h"
#include "level/level_file.h"
#include "level/named_files.h"
#include "level/schema.h"
#include "replay/own_files.h"

namespace replay {

namespace fs = std::filesystem;

namespace {

// A shipped map by name and checksum; any other as a PNG in Base64, already smoothed, and
// after that by its checksum alone.
struct StoredMap {
  std::string name, checksum, png;

  void Keys(auto& key) {
    key("name", name);
    key("checksum", checksum);
    key("png", png);
  }
};

// FNV-1a over the size and the samples.
std::string Checksum(const HeightMap& map) {
  std::uint64_t hash = 0xcbf29ce484222325;
  const auto add = [&](int value) { hash = (hash ^ static_cast<unsigned>(value)) * 0x100000001b3; };
  for (const int value : {map.width, map.height, map.bitDepth}) add(value);
  for (const int sample : map.samples) add(sample);
  return io::Hex(hash);
}

std::shared_ptr<const HeightMap> ReadStoredMap(const formats::Node& node, level::Land land,
                                               EmbeddedMaps& embedded, const fs::path& assets,
                                               const io::Feedback& feedback) {
  StoredMap stored;
  formats::ReadKeys(node, stored);
  if (stored.png.empty()) {
    if (embedded.contains(stored.checksum)) return embedded[stored.checksum];
    land.heightmap = {stored.name};
    if (!io::IsShipped(land.heightmap)) node.Fail("its height map is neither shipped nor embedded");
    level::LoadSamples(land, assets, feedback);
  } else {
    const std::string name = *node.file + ", line 1, its height map";
    land.samples = embedded[stored.checksum] = std::make_shared<HeightMap>(
        formats::DecodeHeightMap(io::FromBase64(stored.png), io::ToPath(name)));
  }
  if (Checksum(*land.samples) != stored.checksum || land.samples->width < 2 ||
      land.samples->height < 2) {
    node.Fail(stored.png.empty()
                  ? "it was recorded on another version of " + io::Quoted(stored.name)
                  : "its height map is damaged");
  }
  return land.samples;
}

}  // namespace

void WriteReplayLevel(formats::KeyWriter& header, const level::Definition& level,
                      EmbeddedMaps& embedded) {
  const level::Land& land = level.terrain;
  StoredMap stored{.checksum = Checksum(*land.samples)};
  if (!land.heightmap.text.empty() && io::IsShipped(land.heightmap)) {
    stored.name = land.heightmap.text;
  } else if (embedded.emplace(stored.checksum, land.samples).second) {
    stored.png = io::ToBase64(formats::EncodePng(*land.samples));
  }
  level::Definition handedOn = level;
  HideFolders(handedOn);
  header("level", handedOn);
  header("heightmap", stored);
}

level::Definition ReadReplayLevel(const formats::Node& keys, const formats::Node& heightmap,
                                  EmbeddedMaps& embedded, const fs::path& assets,
                                  const io::Feedback& feedback) {
  level::Definition level;
  // A key that a replay lacks means the game without it.
  level.rules.pushSpeed = level::uncappedPush;
  formats::KeyReader reader(keys);
  level::ReadLevelKeys(reader, level);
  level::CheckLevel(level, {&keys, 1});
  level.terrain.samples = ReadStoredMap(heightmap, level.terrain, embedded, assets, feedback);
  level::CheckPiles(level, *keys.file);
  if (!io::IsShipped(level.terrain.heightmap)) level.terrain.heightmap = {};  // it was embedded
  FindOwnFiles(level, io::ToPath(*keys.file), assets, feedback);
  level::ListInputs(level, assets);
  return level;
}

}  // namespace replay
