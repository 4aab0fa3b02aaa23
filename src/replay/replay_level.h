// The level inside a replay: every value, and its height map, so that it plays on any machine.
#pragma once
#include <filesystem>

#include "formats/documents/key_writer.h"
#include "io/feedback.h"
#include "level/definition.h"

namespace replay {

// Each handles the keys "level" and "heightmap" of a replay's first line.
void WriteReplayLevel(formats::KeyWriter& header, const level::Definition& level);
level::Definition ReadReplayLevel(const formats::Node& keys, const formats::Node& heightmap,
                                  const std::filesystem::path& assets,
                                  const io::Feedback& feedback);

}  // namespace replay
