// The level inside a replay: every value, and its height map, so that it plays on any machine.
#pragma once
#include <filesystem>

#include "formats/documents/key_reader.h"
#include "formats/documents/key_writer.h"
#include "io/feedback.h"
#include "level/definition.h"

// Each handles the keys "level" and "heightmap" of a replay's first line.
void WriteReplayLevel(KeyWriter& header, const Definition& level);
Definition ReadReplayLevel(const Node& keys, const Node& heightmap,
                           const std::filesystem::path& assets, const Feedback& feedback);
