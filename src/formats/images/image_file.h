// Image files, as pictures and as height maps: all that stb_image reads, PCX, RLE BMP, and as
// height maps also TIFF, ESRI's .asc and the headerless .raw, .r16, .r32 and .hgt.
#pragma once
#include <filesystem>
#include <string>
#include <string_view>

#include "formats/elevation/height_grid.h"
#include "formats/elevation/layout.h"
#include "io/feedback.h"
#include "media/image.h"

namespace formats {

// Whether its extension is that of a picture. What is only a height map is not a picture.
bool IsPicture(const std::filesystem::path& file);

// Whether its extension or its first bytes are those of a height map that is not a picture.
bool IsElevation(const std::filesystem::path& file, std::string_view start);

media::Image ReadImage(const std::filesystem::path& file);

// The same from memory. `file` is for messages.
media::Image DecodeImage(std::string_view bytes, const std::filesystem::path& file);

HeightGrid ReadHeights(const std::filesystem::path& file, MapHints hints = {},
                       const io::Feedback& feedback = {});

// The same from memory. `file` is for messages, and its extension marks a headerless map.
HeightGrid DecodeHeights(std::string_view bytes, const std::filesystem::path& file,
                         MapHints hints = {}, const io::Feedback& feedback = {});

// Both, as samples.
HeightMap ReadHeightMap(const std::filesystem::path& file);
HeightMap DecodeHeightMap(std::string_view bytes, const std::filesystem::path& file);

// An opaque picture is stored without alpha, and a height map as grey of its own depth.
std::string EncodePng(const media::Image& image);
std::string EncodePng(const HeightMap& map);
void WritePng(const std::filesystem::path& file, const media::Image& image);

}  // namespace formats
