// The level inside a replay: every value, and its height map, so that it plays on any machine.
#pragma once
#include <filesystem>
#include <map>

#include "formats/documents/key_writer.h"
#include "io/feedback.h"
#include "level/definition.h"

namespace replay {

// The height maps that a replay has embedded so far, by checksum. A journey's lands may share one.
using EmbeddedMaps = std::map<std::string, std::shared_ptr<const HeightMap>>;

// Each handles the keys "level" and "heightmap" of a replay's first line.
void WriteReplayLevel(formats::KeyWriter& header, const level::Definition& level,
                      EmbeddedMaps& embedded);
level::Definition ReadReplayLevel(const formats::Node& keys, const formats::Node& heightmap,
                                  EmbeddedMaps& embedded, const std::filesystem::path& assets,
                                  const io::Feedback& feedback);

}  // namespace replay
