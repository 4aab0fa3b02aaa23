// Image files, as pictures and as height maps: all that stb_image reads, PCX, RLE BMP, and the
// headerless .raw, .r16 and .hgt.
#pragma once
#include <filesystem>
#include <string>
#include <string_view>

#include "base/height_pyramid.h"
#include "media/image.h"

namespace formats {

// Whether its extension is that of a picture. Headerless height maps are not pictures.
bool IsPicture(const std::filesystem::path& file);
bool IsHeaderless(const std::filesystem::path& file);

media::Image ReadImage(const std::filesystem::path& file);

// The same from memory. `file` is for messages.
media::Image DecodeImage(std::string_view bytes, const std::filesystem::path& file);

// Grey samples: luma for a colour image, and 16 bits stay 16 bits.
HeightMap ReadHeightMap(const std::filesystem::path& file);

// The same from memory. `file` is for messages, and its extension marks a headerless map.
HeightMap DecodeHeightMap(std::string_view bytes, const std::filesystem::path& file);

// An opaque picture is stored without alpha, and a height map as grey of its own depth.
std::string EncodePng(const media::Image& image);
std::string EncodePng(const HeightMap& map);
void WritePng(const std::filesystem::path& file, const media::Image& image);

}  // namespace formats
