#include "formats/elevation/tiff_file.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <glm/gtc/packing.hpp>
#include <utility>

#include "io/files.h"

namespace formats {

namespace {

// Each takes every `stride`th sample of a row, from the one numbered `first`.
using Unpack = void (*)(const std::uint8_t* row, int bits, int first, int stride,
                        std::span<float> run);

struct HalfFloat {
  std::uint16_t bits;
  explicit operator double() const { return glm::unpackHalf1x16(bits); }
};

template <class T>
void UnpackWhole(const std::uint8_t* row, int /*bits*/, int first, int stride,
                 std::span<float> run) {
  for (std::size_t x = 0; x < run.size(); ++x) {
    T sample;
    std::memcpy(&sample, row + (first + x * stride) * sizeof(T), sizeof(T));
    run[x] = static_cast<float>(std::clamp(static_cast<double>(sample), -1e30, 1e30));
  }
}

void UnpackBits(const std::uint8_t* row, int bits, int first, int stride, std::span<float> run) {
  for (std::size_t x = 0; x < run.size(); ++x) {
    int sample = 0;
    for (std::size_t n = 0, bit = (first + x * stride) * bits; std::cmp_less(n, bits); ++n, ++bit) {
      sample = sample << 1 | (row[bit / 8] >> (7 - bit % 8) & 1);
    }
    run[x] = static_cast<float>(sample);
  }
}

Unpack Unpacker(int format, int bits) {
  if (format == SAMPLEFORMAT_IEEEFP && bits == 16) return UnpackWhole<HalfFloat>;
  if (format == SAMPLEFORMAT_IEEEFP && bits == 32) return UnpackWhole<float>;
  if (format == SAMPLEFORMAT_IEEEFP && bits == 64) return UnpackWhole<double>;
  const bool sign = format == SAMPLEFORMAT_INT;
  if (!sign && format != SAMPLEFORMAT_UINT && format != SAMPLEFORMAT_VOID) return nullptr;
  if (bits == 8) return sign ? UnpackWhole<std::int8_t> : UnpackWhole<std::uint8_t>;
  if (bits == 16) return sign ? UnpackWhole<std::int16_t> : UnpackWhole<std::uint16_t>;
  if (bits == 32) return sign ? UnpackWhole<std::int32_t> : UnpackWhole<std::uint32_t>;
  if (bits == 64) return sign ? UnpackWhole<std::int64_t> : UnpackWhole<std::uint64_t>;
  return !sign && bits < 16 ? UnpackBits : nullptr;
}

}  // namespace

TiffFile::TiffFile(const Bytes& bytes) : bytes_(bytes) {
  TIFFSetErrorHandler(nullptr);
  TIFFSetWarningHandler(nullptr);
  const auto read = [](thandle_t self, void* to, tmsize_t count) -> tmsize_t {
    TiffFile& file = *static_cast<TiffFile*>(self);
    if (file.at_ >= file.bytes_.data.size()) return 0;
    const std::size_t copied =
        file.bytes_.data.copy(static_cast<char*>(to), count, static_cast<std::size_t>(file.at_));
    file.at_ += copied;
    return static_cast<tmsize_t>(copied);
  };
  const auto seek = [](thandle_t self, toff_t offset, int from) -> toff_t {
    TiffFile& file = *static_cast<TiffFile*>(self);
    return file.at_ = offset + (from == SEEK_CUR   ? file.at_
                                : from == SEEK_END ? file.bytes_.data.size()
                                                   : 0);
  };
  const auto size = [](thandle_t self) -> toff_t {
    return static_cast<TiffFile*>(self)->bytes_.data.size();
  };

  // A mapped file's strips are decoded where they lie, with no copy.
  const auto map = [](thandle_t self, void** base, toff_t* length) {
    const std::string_view data = static_cast<TiffFile*>(self)->bytes_.data;
    *base = const_cast<char*>(data.data());
    *length = data.size();
    return 1;
  };
  tiff_.reset(TIFFClientOpen(
      "", "r", this, read, read, seek, [](thandle_t) { return 0; }, size, map,
      [](thandle_t, void*, toff_t) {}));
  if (!tiff_) FailDamaged();
}

bool TiffFile::Find(std::uint32_t fileType) {
  constexpr int mostImages = 64;
  for (int n = 0;
       n < mostImages && (n == 0 ? TIFFSetDirectory(Handle(), 0) : TIFFReadDirectory(Handle()));
       ++n) {
    if ((Tag<std::uint32_t>(TIFFTAG_SUBFILETYPE) & ~FILETYPE_PAGE) == fileType) return true;
  }
  return false;
}

void TiffFile::FailDamaged() const {
  bytes_.Fail("is a TIFF that is damaged or cut short; download or export it again");
}

void TiffFile::Refuse(const std::string& what) const {
  bytes_.Fail("is a TIFF " + what + ", which the game does not read; convert it with: " +
              "gdal_translate -ot Float32 -co COMPRESS=LZW FILE map.tif");
}

void TiffFile::CheckCoding() const {
  const std::uint16_t scheme = Tag(TIFFTAG_COMPRESSION);
  if (TIFFIsCODECConfigured(scheme) == 0) {
    const TIFFCodec* codec = TIFFFindCODEC(scheme);
    Refuse("with compression " + (codec != nullptr ? codec->name : std::to_string(scheme)));
  }
  if (scheme == COMPRESSION_JPEG) TIFFSetField(Handle(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
  const int colours = Tag(TIFFTAG_PHOTOMETRIC);
  if (colours > PHOTOMETRIC_MASK && (colours != PHOTOMETRIC_YCBCR || scheme != COMPRESSION_JPEG)) {
    Refuse("in colours other than grey or RGB");
  }
}

void TiffFile::Read(const std::vector<int>& bands, const Put& put) {
  CheckCoding();
  const int bits = Tag(TIFFTAG_BITSPERSAMPLE, std::uint16_t{1});
  const Unpack unpack = Unpacker(Tag(TIFFTAG_SAMPLEFORMAT, std::uint16_t{SAMPLEFORMAT_UINT}), bits);
  if (unpack == nullptr) Refuse("of an unusual kind of " + std::to_string(bits) + "-bit sample");

  // A strip may hold the whole image, so it is read as tiles of one row.
  const bool tiled = TIFFIsTiled(Handle()) != 0;
  const bool planar = Tag(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
  const auto width = Tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
             height = Tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
  const auto tileWidth = tiled ? Tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
  const auto tileHeight = tiled ? Tag<std::uint32_t>(TIFFTAG_TILELENGTH) : 1;
  const std::uint64_t rowSize = tiled ? TIFFTileRowSize64(Handle()) : TIFFScanlineSize64(Handle());
  if (rowSize == 0 || tileHeight == 0) FailDamaged();
  if (rowSize > 64 * io::megabyte / tileHeight) Refuse("with tiles or rows of over 64 MB");
  std::vector<std::uint8_t> tile(static_cast<std::size_t>(rowSize * tileHeight));
  std::vector<float> floats(width);
  const int stride = planar ? 1 : Tag(TIFFTAG_SAMPLESPERPIXEL, std::uint16_t{1});

  const auto decode = [&](std::uint32_t left, std::uint32_t top, std::uint16_t plane) {
    const std::uint32_t part = tiled ? TIFFComputeTile(Handle(), left, top, 0, plane)
                                     : TIFFComputeStrip(Handle(), top, plane);
    if (TIFFGetStrileByteCount(Handle(), part) == 0) return false;
    if ((tiled ? TIFFReadEncodedTile(Handle(), part, tile.data(), std::ssize(tile))
               : TIFFReadScanline(Handle(), tile.data(), top, plane)) < 0)
      FailDamaged();
    return true;
  };
  for (std::size_t pass = 0; pass < (planar ? bands.size() : 1); ++pass) {
    for (std::uint32_t top = 0; top < height; top += tileHeight) {
      for (std::uint32_t left = 0; left < width; left += tileWidth) {
        if (!decode(left, top, static_cast<std::uint16_t>(planar ? bands[pass] : 0))) continue;
        const std::span run(floats.data(), std::min(tileWidth, width - left));
        for (std::uint32_t y = 0; y < std::min(tileHeight, height - top); ++y) {
          for (std::size_t n = pass; n < (planar ? pass + 1 : bands.size()); ++n) {
            unpack(&tile[static_cast<std::size_t>(y * rowSize)], bits, planar ? 0 : bands[n],
                   stride, run);
            put((top + y) * width + left, n, run);
          }
        }
      }
    }
  }
}

}  // namespace formats
