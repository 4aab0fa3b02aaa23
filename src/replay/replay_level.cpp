#include "replay/replay_level.h"

#include <set>

#include "formats/images/image_file.h"
#include "formats/models/body.h"
#include "io/failure.h"
#include "io/files.h"
#include "io/text.h"
#include "level/land_samples.h"
#include "level/level_checks.h"
#include "level/schema.h"

namespace fs = std::filesystem;

namespace {

// A shipped map by name and checksum; any other as a PNG in Base64, already smoothed.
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
  return Hex(hash);
}

std::shared_ptr<const HeightMap> ReadStoredMap(const Node& node, Land land, const fs::path& assets,
                                               const Feedback& feedback) {
  StoredMap stored;
  ReadKeys(node, stored);
  if (stored.png.empty()) {
    land.heightmap = {stored.name};
    if (!IsShipped(land.heightmap)) node.Fail("its height map is neither shipped nor embedded");
    LoadSamples(land, assets, feedback);
  } else {
    const std::string name = *node.file + ", line 1, its height map";
    land.samples =
        std::make_shared<HeightMap>(DecodeHeightMap(FromBase64(stored.png), ToPath(name)));
  }
  if (Checksum(*land.samples) != stored.checksum || land.samples->width < 2 ||
      land.samples->height < 2) {
    node.Fail(stored.png.empty() ? "it was recorded on another version of " + Quoted(stored.name)
                                 : "its height map is damaged");
  }
  return land.samples;
}

bool IsOnNetwork(const FilePath& file) {
  return file.text.find_first_not_of("/\\") > 1 && !file.text.empty();
}

// No hash depends on a model, so a shipped one can stand in for one that this machine lacks.
void ReplaceMissingModels(Definition& level, const fs::path& assets, const Feedback& feedback) {
  std::set<std::string> reported;
  const auto mend = [&](Appearance& appearance, const std::string& name, const FilePath& usual) {
    const FilePath &model = appearance.model, &skin = appearance.skin;
    if (model.text.empty() || (IsShipped(model) && IsShipped(skin))) return;
    try {
      if (IsOnNetwork(model) || IsOnNetwork(skin)) {
        throw Failure(Quoted(model.text) + ": a replay may not name a file on the network");
      }
      LoadBody(appearance, assets);
    } catch (const Failure& failure) {
      if (reported.insert(failure.what()).second) {
        feedback.notice(std::string(failure.what()) + "; the replay shows a shipped model instead");
      }
      const FilePath namesake{"models/" + name + ".md2"};
      appearance = {.model = FindFile(Resolve(namesake, assets)) ? namesake : usual};
    }
  };
  for (auto& [name, kind] : level.kinds) mend(kind.appearance, name, KindTable().appearance.model);
  mend(level.pickup.appearance, "health", PickupTable().appearance.model);
  for (auto& [name, weapon] : level.weapons) {
    Appearance held{.model = weapon.model};
    mend(held, name, {"models/rifle.md2"});
    weapon.model = held.model;
  }
}

}  // namespace

void WriteReplayLevel(KeyWriter& header, const Definition& level) {
  const Land& land = level.terrain;
  StoredMap stored{.checksum = Checksum(*land.samples)};
  if (!land.heightmap.text.empty() && IsShipped(land.heightmap)) {
    stored.name = land.heightmap.text;
  } else {
    stored.png = ToBase64(EncodePng(*land.samples));
  }
  header("level", level);
  header("heightmap", stored);
}

Definition ReadReplayLevel(const Node& keys, const Node& heightmap, const fs::path& assets,
                           const Feedback& feedback) {
  Definition level;
  level.rules.pushSpeed = uncappedPush;  // a key that a replay lacks means the game without it
  ReadKeys(keys, level);
  CheckLevel(level, {&keys, 1});
  level.terrain.samples = ReadStoredMap(heightmap, level.terrain, assets, feedback);
  ReplaceMissingModels(level, assets, feedback);
  return level;
}
