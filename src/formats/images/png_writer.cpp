// Pictures and height maps as PNG files.
#include <stb_image_write.h>

#include "formats/images/image_file.h"
#include "io/files.h"

namespace formats {

namespace {

std::string Png(int width, int height, int channels, const std::vector<std::uint8_t>& bytes) {
  std::string png;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
  };
  if (!stbi_write_png_to_func(append, &png, width, height, channels, bytes.data(), 0)) {
    throw io::Failure("there is not enough memory to make a PNG");
  }
  return png;
}

std::uint32_t Crc32(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const unsigned char byte : bytes) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1U ? 0xedb88320U : 0U);
  }
  return ~crc;
}

}  // namespace

std::string EncodePng(const media::Image& image) {
  std::vector<std::uint8_t> rgb;
  for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
    if (image.rgba[i + 3] != 255) return Png(image.width, image.height, 4, image.rgba);
    rgb.insert(rgb.end(), &image.rgba[i], &image.rgba[i + 3]);
  }
  return Png(image.width, image.height, 3, rgb);
}

std::string EncodePng(const HeightMap& map) {
  std::vector<std::uint8_t> bytes;
  for (const std::uint16_t sample : map.samples) {
    if (map.bitDepth == 16) bytes.push_back(static_cast<std::uint8_t>(sample >> 8));
    bytes.push_back(static_cast<std::uint8_t>(sample));
  }
  std::string png = Png(map.width, map.height, map.bitDepth / 8, bytes);

  // stb writes only 8 bits. But two 8-bit channels are filtered and packed exactly as one of 16
  // bits is, so only the header and its checksum need to change.
  constexpr int headerAt = 12, depthAt = 24, colourTypeAt = 25, checksumAt = 29;
  png[depthAt] = static_cast<char>(map.bitDepth);
  png[colourTypeAt] = 0;
  const std::uint32_t crc = Crc32(std::string_view(png).substr(headerAt, checksumAt - headerAt));
  for (int i = 0; i < 4; ++i) png[checksumAt + i] = static_cast<char>(crc >> (24 - 8 * i));
  return png;
}

void WritePng(const std::filesystem::path& file, const media::Image& image) {
  io::WriteFileAtomically(file, EncodePng(image));
}

}  // namespace formats
