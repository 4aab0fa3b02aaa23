// The MD2 model format: a mesh whose every keyframe holds each vertex as three bytes.
#pragma once
#include <filesystem>
#include <string>
#include <string_view>

#include "media/model.h"

namespace formats {

// In the file's own coordinates, with at least one frame.
media::Model ReadMd2(const std::filesystem::path& file);

// The same from memory. `name` is for messages.
media::Model DecodeMd2(std::string_view bytes, const std::string& name);

}  // namespace formats
