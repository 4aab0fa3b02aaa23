// Pictures and height maps as PNG files, packed by zlib. stb's writer has no 16 bits, and takes
// seconds over a large map.
#include <zlib.h>

#include "formats/images/image_file.h"
#include "io/files.h"

namespace formats {

namespace {

std::string BigEndian(std::size_t number) {
  std::string bytes;
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string PngChunk(const std::string& typeAndData) {
  const auto* bytes = reinterpret_cast<const Bytef*>(typeAndData.data());
  return BigEndian(typeAndData.size() - 4) + typeAndData +
         BigEndian(crc32_z(0, bytes, typeAndData.size()));
}

// Paeth's filter: each byte, less the one of three neighbours that is nearest to their plane.
// `row` and `pixel` are sizes in bytes. Each row begins with the filter's number.
std::vector<Bytef> Filtered(const std::vector<Bytef>& bytes, std::size_t row, std::size_t pixel) {
  constexpr Bytef paeth = 4;
  std::vector<Bytef> rows(bytes.size() + bytes.size() / row, paeth);
  for (std::size_t i = 0, to = 1; i < bytes.size(); ++to) {
    for (std::size_t x = 0; x < row; ++x, ++i, ++to) {
      const int left = x >= pixel ? bytes[i - pixel] : 0, up = i >= row ? bytes[i - row] : 0;
      const int corner = x >= pixel && i >= row ? bytes[i - row - pixel] : 0;
      const auto miss = [&](int guess) { return std::abs(left + up - corner - guess); };
      const int nearer = miss(left) <= miss(up) ? left : up;
      rows[to] = static_cast<Bytef>(bytes[i] - (miss(nearer) <= miss(corner) ? nearer : corner));
    }
  }
  return rows;
}

// After the filter, run lengths pack about as well as a search for repeats, and far sooner.
std::string Deflated(std::vector<Bytef> bytes) {
  z_stream stream{.next_in = bytes.data(), .avail_in = static_cast<uInt>(bytes.size())};
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, MAX_MEM_LEVEL, Z_RLE) != Z_OK)
    throw io::Failure("there is not enough memory to make a PNG");
  std::string packed(deflateBound(&stream, stream.avail_in), 0);
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

enum class PngColours : char { Grey = 0, Rgb = 2, Rgba = 6 };

std::string Png(int width, int height, int depth, PngColours colours, std::vector<Bytef> bytes) {
  const std::size_t row = bytes.size() / height;
  bytes = Filtered(bytes, row, row / width);
  const std::string format = {static_cast<char>(depth), static_cast<char>(colours), 0, 0, 0};
  return "\x89PNG\r\n\x1a\n" + PngChunk("IHDR" + BigEndian(width) + BigEndian(height) + format) +
         PngChunk("IDAT" + Deflated(std::move(bytes))) + PngChunk("IEND");
}

}  // namespace

std::string EncodePng(const media::Image& image) {
  std::vector<Bytef> rgb;
  for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
    if (image.rgba[i + 3] != 255)
      return Png(image.width, image.height, 8, PngColours::Rgba, image.rgba);
    rgb.insert(rgb.end(), &image.rgba[i], &image.rgba[i + 3]);
  }
  return Png(image.width, image.height, 8, PngColours::Rgb, std::move(rgb));
}

std::string EncodePng(const HeightMap& map) {
  std::vector<Bytef> bytes;
  for (const std::uint16_t sample : map.samples) {
    if (map.bitDepth == 16) bytes.push_back(static_cast<Bytef>(sample >> 8));
    bytes.push_back(static_cast<Bytef>(sample));
  }
  return Png(map.width, map.height, map.bitDepth, PngColours::Grey, std::move(bytes));
}

void WritePng(const std::filesystem::path& file, const media::Image& image) {
  io::WriteFileAtomically(file, EncodePng(image));
}

}  // namespace formats
