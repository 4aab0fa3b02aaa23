#include "formats/images/image_file.h"

#include <stb_image_write.h>

#include <algorithm>
#include <array>

#include "formats/images/raster.h"
#include "io/file_limits.h"
#include "io/files.h"

namespace formats {

namespace fs = std::filesystem;

namespace {

// A file's first bytes say what it is, whatever its name; only a headerless one goes by its name.
bool LacksHeader(std::string_view data, const fs::path& path) {
  return IsHeaderless(path) && !data.starts_with("\x89PNG\r\n");
}

Raster Decode(std::string_view data, const fs::path& path) {
  const Bytes file{data, io::ToUtf8(path)};
  constexpr int pcxMark = 10, lastPcxVersion = 5;
  if (data.empty()) file.Fail("is empty");
  if (LacksHeader(data, path)) return DecodeHeaderless(file, io::Extension(path));
  if (data.starts_with("BM")) return DecodeBmp(file);
  if (data.starts_with("P5") || data.starts_with("P6")) return DecodePnm(file);
  const bool pcx = data.size() > 3 && file.U8(0) == pcxMark && file.U8(1) <= lastPcxVersion &&
                   file.U8(2) <= 1 && file.U8(3) != 0;
  return pcx ? DecodePcx(file) : DecodeWithStb(file);
}

// A large file is read only if nothing is wrong with its start, but for being a mere start.
Raster ReadRaster(const fs::path& path) {
  constexpr std::size_t largeFile = 16 * io::megabyte;
  if (const std::uintmax_t size = io::FileSize(path); size > largeFile) {
    const std::string start = io::ReadStart(path, io::megabyte / 16);
    try {
      if (LacksHeader(start, path)) {
        HeaderlessShape({start, io::ToUtf8(path)}, static_cast<std::int64_t>(size),
                        io::Extension(path));
      } else {
        Decode(start, path);
      }
    } catch (const CutShort&) {
      return Decode(io::ReadFile(path, io::largestImageFile), path);
    }
  }
  return Decode(io::ReadFile(path, io::largestImageFile), path);
}

media::Image ToImage(Raster raster) {
  if (raster.channels == 4 && raster.bitDepth == 8) {
    return {raster.width, raster.height, std::move(raster.bytes)};
  }
  media::Image image{raster.width, raster.height,
                     std::vector<std::uint8_t>(4 * raster.Pixels(), 255)};
  const bool hasAlpha = raster.channels % 2 == 0;
  for (std::size_t i = 0; i < raster.Pixels(); ++i) {
    const auto part = [&](int channel) {
      return static_cast<std::uint8_t>(raster.Sample(i, channel) >> (raster.bitDepth - 8));
    };
    for (int c = 0; c < 3; ++c) image.rgba[4 * i + c] = part(raster.channels < 3 ? 0 : c);
    if (hasAlpha) image.rgba[4 * i + 3] = part(raster.channels - 1);
  }
  return image;
}

HeightMap ToGrey(const Raster& raster) {
  HeightMap map{raster.width, raster.height, std::vector<std::uint16_t>(raster.Pixels()),
                raster.bitDepth};
  for (std::size_t i = 0; i < map.samples.size(); ++i) {
    const auto part = [&](int channel) { return raster.Sample(i, channel); };
    map.samples[i] = static_cast<std::uint16_t>(
        raster.channels < 3 ? part(0)
                            : (299 * part(0) + 587 * part(1) + 114 * part(2) + 500) / 1000);
  }
  return map;
}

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

void CheckImageSize(const Bytes& file, std::int64_t width, std::int64_t height) {
  const std::string size = std::to_string(width) + " x " + std::to_string(height) + " pixels";
  if (width < 1 || height < 1) file.Fail("is damaged: its header says " + size);
  if (width > io::largestImageSide || height > io::largestImageSide) {
    file.Fail("is too large: " + size + ", and the limit is " +
              std::to_string(io::largestImageSide) + " a side");
  }
}

bool IsPicture(const fs::path& file) {
  constexpr std::array extensions{".png", ".jpg", ".jpeg", ".pcx", ".bmp", ".tga", ".gif",
                                  ".psd", ".pic", ".hdr",  ".pgm", ".ppm", ".pnm"};
  return std::ranges::find(extensions, io::Extension(file)) != extensions.end();
}

bool IsHeaderless(const fs::path& file) {
  const std::string extension = io::Extension(file);
  return extension == ".raw" || extension == ".r16" || extension == ".hgt";
}

media::Image ReadImage(const fs::path& file) { return ToImage(ReadRaster(file)); }

media::Image DecodeImage(std::string_view bytes, const fs::path& file) {
  return ToImage(Decode(bytes, file));
}

HeightMap ReadHeightMap(const fs::path& file) { return ToGrey(ReadRaster(file)); }

HeightMap DecodeHeightMap(std::string_view bytes, const fs::path& file) {
  return ToGrey(Decode(bytes, file));
}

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

void WritePng(const fs::path& file, const media::Image& image) {
  io::WriteFileAtomically(file, EncodePng(image));
}

}  // namespace formats
