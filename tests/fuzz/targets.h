// The fuzz targets: each gives some bytes to one reader, which must answer with sound data or with
// a Failure. Anything else that it throws, and any crash, is a fault.
#pragma once
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <string>
#include <string_view>

#include "formats/documents/key_reader.h"
#include "formats/documents/key_writer.h"
#include "formats/elevation/decoders.h"
#include "formats/images/image_file.h"
#include "formats/images/raster.h"
#include "fuzz/model_targets.h"
#include "io/failure.h"
#include "level/level_file.h"
#include "level/schema.h"
#include "namespaces.h"
#include "replay/replay_file.h"

inline void DemandWhole(const Raster& raster) {
  Demand(raster.bytes.size() == raster.Pixels() * raster.channels * raster.bitDepth / 8,
         "pixels are missing");
}

inline void DemandWhole(HeightGrid grid) {
  Demand(std::ssize(grid.values) == grid.width * grid.height, "heights are missing");
  Demand(std::ranges::none_of(grid.values, [](float value) { return std::isinf(value); }),
         "a height is infinite");
  Demand(!grid.cell || (grid.cell->x > 0 && grid.cell->y > 0), "a cell has no size");
  ToHeightMap(std::move(grid));
}

// The same bytes as each headerless format, with a layout that they choose, and as a PGM.
inline void FuzzHeights(std::string_view bytes) {
  const MapHints chosen{static_cast<Layout>(bytes.size() % layoutNames.size()),
                        bytes.empty() ? 0 : bytes[0] & 15};
  for (const std::string_view name : {"a.raw", "a.r16", "a.r32", "N60E010.hgt", "b.raw", "a.pgm"}) {
    try {
      DemandWhole(name == "a.pgm"
                      ? PictureHeights(DecodePnm({bytes, "fuzz"}), chosen.layout)
                      : DecodeHeights(bytes, name, name == "b.raw" ? chosen : MapHints()));
    } catch (const Failure&) {
      continue;
    }
  }
}

// A level that is accepted must come back from a replay's JSON unchanged.
inline void FuzzLevel(std::string_view bytes, const std::filesystem::path& assets) {
  const std::string json = ToJson(WriteKeys(ParseLevel(bytes, assets / "fuzz.toml", assets)));
  Definition again;
  try {
    ReadKeys(ParseJson(json, "again", 1), again);
  } catch (const Failure& failure) {
    Demand(false, failure.what());
  }
  Demand(ToJson(WriteKeys(again)) == json, "a level changed on its way through JSON");
}

inline void FuzzReplay(std::string_view bytes, const std::filesystem::path& assets) {
  const Recording recording = ParseReplay(bytes, "fuzz.jsonl", assets);
  Demand(recording.hashes.empty() ||
             recording.hashes.rbegin()->first <= std::ssize(recording.commands),
         "a hash lies past the end");
}

inline void Fuzz(std::string_view target, std::string_view bytes,
                 const std::filesystem::path& assets) {
  try {
    if (target == "md2") return FuzzMd2(bytes);
    if (target == "gltf") return FuzzGltf(bytes);
    if (target == "pcx") return DemandWhole(DecodePcx({bytes, "fuzz.pcx"}));
    if (target == "bmp") return DemandWhole(DecodeBmp({bytes, "fuzz.bmp"}));
    if (target == "heights") return FuzzHeights(bytes);
    if (target == "asc") return DemandWhole(DecodeAsciiGrid({bytes, "fuzz.asc"}));
    if (target == "tiff") return DemandWhole(DecodeTiff({bytes, "fuzz.tif"}, Layout::Auto));
    if (target == "level") return FuzzLevel(bytes, assets);
    if (target == "replay") return FuzzReplay(bytes, assets);
  } catch (const Failure&) {
    return;
  }
  Demand(false, "no such fuzz target");
}
