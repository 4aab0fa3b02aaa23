// Image files of every kind, whole and damaged; and how files are written.
#include <stb_image_write.h>

#include <cmath>

#include "base/random.h"
#include "catch.h"
#include "fixtures.h"
#include "formats/images/image_file.h"
#include "level/land_samples.h"
#include "namespaces.h"
#include "scratch.h"

namespace {

using Samples = std::vector<std::uint16_t>;
constexpr std::uint16_t redLuma = 76, blueLuma = 29;

Samples Grey(const std::string& bytes, const char* name = "map") {
  return DecodeHeightMap(bytes, name).samples;
}

std::vector<std::uint8_t> Rgba(const std::string& bytes) {
  return ReadImage(Scratch().Write("picture", bytes)).rgba;
}

// A 16 × 16 picture of grey 100 with some detail, as one of stb's writers saves it.
std::string WrittenByStb(const std::string& format) {
  std::vector<std::uint8_t> pixels(16 * 16 * 3, 100);
  std::fill_n(pixels.end() - 3, 3, 120);
  const std::vector<float> linear(pixels.size(), 100 / 65535.0F);
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<char*>(data), size);
  };
  if (format == "png") stbi_write_png_to_func(append, &bytes, 16, 16, 3, pixels.data(), 0);
  if (format == "bmp") stbi_write_bmp_to_func(append, &bytes, 16, 16, 3, pixels.data());
  if (format == "tga") stbi_write_tga_to_func(append, &bytes, 16, 16, 3, pixels.data());
  if (format == "jpg") stbi_write_jpg_to_func(append, &bytes, 16, 16, 3, pixels.data(), 95);
  if (format == "hdr") stbi_write_hdr_to_func(append, &bytes, 16, 16, 3, linear.data());
  return bytes;
}

}  // namespace

TEST_CASE("A PNG keeps 16-bit samples and colour with alpha", "[image]") {
  const HeightMap map{3, 2, {0, 1, 256, 4660, 65534, 65535}, 16};
  const HeightMap read = DecodeHeightMap(EncodePng(map), "a.png");
  CHECK(read.samples == map.samples);
  CHECK((read.width == 3 && read.height == 2 && read.bitDepth == 16));

  // The header's checksum, as zlib's crc32 gives it.
  CHECK(EncodePng(map).substr(29, 4) == Packed(1, {0xe8, 0x8f, 0xe5, 0x85}));

  const Image image{2, 1, {255, 0, 0, 9, 0, 0, 255, 255}};
  CHECK(Rgba(EncodePng(image)) == image.rgba);
  CHECK(Grey(EncodePng(image)) == Samples{redLuma, blueLuma});
}

TEST_CASE("A PNG keeps noise, in which the filter meets every order of neighbours", "[image]") {
  const double top = GENERATE(4.0, 256.0);  // few values make ties
  const bool opaque = GENERATE(true, false);
  Random random;
  Image image{37, 23, {}};
  for (int i = 0; i < 4 * image.width * image.height; ++i)
    image.rgba.push_back(
        static_cast<std::uint8_t>(opaque && i % 4 == 3 ? 255 : random.Between(0, top)));
  CHECK(Rgba(EncodePng(image)) == image.rgba);
}

TEST_CASE("A PCX is read with padded rows, any palette, and runs that cross rows", "[image]") {
  const std::string runs = Packed(1, {0, 1, 0xc3, 2, 1, 0, 0});
  CHECK(Grey(PcxFile(3, 2, 8, 1, 4, runs + PcxPalette())) ==
        Samples{255, redLuma, blueLuma, blueLuma, redLuma, 255});
  CHECK(Grey(PcxFile(3, 2, 8, 1, 4, runs)) == Samples{0, 1, 2, 2, 1, 0});
  CHECK(Grey(PcxFile(3, 1, 1, 1, 2, Packed(1, {0b10100000, 0}))) == Samples{255, 0, 255});
  CHECK(Grey(PcxFile(3, 1, 4, 1, 2, Packed(1, {0x1f, 0x30}))) == Samples{10, 150, 30});
  CHECK(Grey(PcxFile(2, 1, 1, 4, 1, Packed(1, {0x80, 0x40, 0, 0x80}))) == Samples{90, 20});
  CHECK(Rgba(PcxFile(2, 1, 8, 3, 2, Packed(1, {1, 2, 3, 4, 5, 6}))) ==
        std::vector<std::uint8_t>{1, 3, 5, 255, 2, 4, 6, 255});
}

TEST_CASE("A BMP is read with padded rows, either way up, and run-length coded", "[image]") {
  const std::string rows = Packed(1, {0, 1, 2, 99, 2, 200, 0, 99});
  CHECK(Grey(BmpFile(3, 2, 8, 0, rows)) == Samples{blueLuma, 0, 255, 255, redLuma, blueLuma});
  CHECK(Grey(BmpFile(3, -2, 8, 0, rows)) == Samples{255, redLuma, blueLuma, blueLuma, 0, 255});
  CHECK(Grey(BmpFile(2, 1, 1, 0, Packed(4, {0x40}))) == Samples{255, redLuma});
  CHECK(Grey(BmpFile(1, 2, 24, 0, Packed(4, {0xff0000, 0x0000ff}))) == Samples{blueLuma, redLuma});
  CHECK(Grey(BmpFile(1, -2, 24, 0, Packed(4, {0xff0000, 0x0000ff}))) == Samples{redLuma, blueLuma});

  // Three literal pixels, the row's end, a skip of one, a run of two, the image's end.
  const std::string rle8 = Packed(1, {0, 3, 2, 1, 2, 0, 0, 0, 0, 2, 1, 0, 2, 1, 0, 1});
  CHECK(Grey(BmpFile(3, 2, 8, 1, rle8)) ==
        Samples{255, redLuma, redLuma, blueLuma, redLuma, blueLuma});
  CHECK(Grey(BmpFile(3, 1, 4, 2, Packed(1, {3, 0x12, 0, 1}))) ==
        Samples{redLuma, blueLuma, redLuma});
}

TEST_CASE("Small headerless maps are squares, of the depth that their name and size imply",
          "[image]") {
  CHECK(Grey("BM\x01\x02", "a.RAW") == Samples{'B', 'M', 1, 2});
  CHECK(Grey(Packed(2, {1, 2, 3, 60000}), "a.raw") == Samples{1, 2, 3, 60000});
  CHECK(Grey(Packed(2, {1, 2, 3, 60000}), "a.r16") == Samples{1, 2, 3, 60000});
  CHECK(Grey("P5 # grey\n2 1\n65535\n\x01\x02\x03\x04") == Samples{0x102, 0x304});
  CHECK_FAILS(Grey("12345", "a.raw"), "a.raw: has no header, and its 5 bytes make no square");
  CHECK_FAILS(Grey("1234", "a.r16"), "4 bytes make no square");
}

TEST_CASE("The voids of an SRTM tile are filled from their neighbours", "[image]") {
  const auto tile = [](std::initializer_list<int> metres) {
    std::string bytes;
    for (const int value : metres) bytes += Packed(1, {value >> 8, value});
    return Grey(bytes, "N46E007.hgt");
  };
  constexpr int none = -32768;
  CHECK(tile({5, 300, 9, 400, none, 500, 9, 600, 9}) ==
        Samples{5, 300, 9, 400, 450, 500, 9, 600, 9});
  CHECK(tile({-5, 300, none, -3}) == Samples{0, 305, 1, 2});  // lifted, to keep its relief
  CHECK(tile({none, none, none, none, none, none, none, none, 700}) == Samples(9, 700));
  CHECK(tile({none, none, none, none}) == Samples(4, 0));
}

TEST_CASE("An image that is cut short anywhere is refused, never filled in", "[image]") {
  std::vector<std::string> files = {PcxFile(2, 1, 8, 3, 2, "abcdef"),
                                    BmpFile(4, 1, 8, 1, Packed(1, {2, 1, 2, 2})),
                                    "P5 2 2 255\nabcd"};
  const std::string psd =
      Padded("8BPS", 5) + Padded("\1", 8) + Packed(1, {3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 16, 0, 3});
  files.push_back(Padded(psd, 40) + Packed(1, {1, 2, 1, 2, 1, 2}));
  CHECK(Grey(files.back()) == Samples{0x102});
  const std::string pic = Padded("\x53\x80\xf6\x34", 88) + "PICT" + Packed(1, {0, 2, 0, 1});
  files.push_back(Padded(pic, 104) + Packed(1, {0, 8, 0, 0xe0, 7, 7, 7, 9, 9, 9}));
  CHECK(Grey(files.back()) == Samples{7, 9});
  for (const char* format : {"png", "bmp", "tga", "jpg", "hdr"}) {
    files.push_back(WrittenByStb(format));
    CHECK(Grey(files.back()).at(0) == Approx(100).margin(1));
  }
  for (const std::string& file : files) {
    CHECK_NOTHROW(Grey(file));
    const std::size_t spare = file.starts_with("\x89PNG") ? 4 : 0;  // its last checksum
    for (std::size_t size = 0; size < file.size() - spare; ++size) {
      INFO(size << " of " << file.size() << " bytes of " << file.substr(0, 2));
      CHECK_FAILS(Grey(file.substr(0, size)), "map: ");
    }
  }
}

TEST_CASE("A header that promises too much is refused before its pixels are sought", "[image]") {
  const std::string png = WrittenByStb("png"), jpeg = WrittenByStb("jpg");
  CHECK_FAILS(Grey(Patched(png, 18, "\x20\x02")), "8194 x 16 pixels, and the limit is 8193");
  CHECK_FAILS(Grey(Patched(png, 16, Packed(4, {0x200000, 0x200000}))), "promises 67108864 pixels");
  CHECK_FAILS(Grey(Patched(jpeg, jpeg.find("\xff\xc0") + 5, "\x1f\x40\x1f\x40")),
              "promises 64000000 pixels");
  CHECK_FAILS(Grey(Patched(jpeg, jpeg.find("\xff\xc4") + 5, "\xff\xff")), "damaged at byte");
  CHECK_FAILS(Grey(BmpFile(8000, 8000, 24, 0, "abc")), "needs 192000054 bytes for its pixels");
  CHECK_FAILS(Grey(BmpFile(1 << 30, 2, 8, 1, "")), "too large");
  CHECK_FAILS(Grey(PcxFile(8000, 8000, 8, 1, 8000, "abc")), "cut short");
  CHECK_FAILS(Grey(PcxFile(9, 1, 8, 1, 2, "abc")), "rows are shorter than its width");
  CHECK_FAILS(Grey("name = 'a level, not a picture'"), "is not an image");
  CHECK(Grey(BmpFile(8193, 2, 8, 1, Packed(1, {0, 1}))).size() == 2 * 8193);
}

TEST_CASE("Smoothing gives an 8-bit hill back its slopes", "[image]") {
  constexpr int side = 200;
  const double levels = GENERATE(4.0, 20.0, 60.0);
  const auto truth = [&](int i) {
    const int row = i / side;
    return 128 + levels * std::sin(i % side / 30.0) * std::cos(row / 40.0);
  };
  HeightMap stepped{side, side, {}, 8};
  for (int i = 0; i < side * side; ++i)
    stepped.samples.push_back(static_cast<std::uint16_t>(std::lround(truth(i))));
  const HeightMap smooth = Smoothed(stepped);

  double before = 0, after = 0, farthestMove = 0;
  for (int i = 0; i < side * side; ++i) {
    farthestMove = std::max(farthestMove, std::abs(smooth.samples[i] / 257.0 - stepped.samples[i]));
    if (i % side == 0) continue;
    const double rise = truth(i) - truth(i - 1);
    before += std::pow(stepped.samples[i] - stepped.samples[i - 1] - rise, 2);
    after += std::pow((smooth.samples[i] - smooth.samples[i - 1]) / 257.0 - rise, 2);
  }
  CAPTURE(levels);
  CHECK(std::sqrt(after) < std::sqrt(before) / 5);
  CHECK(farthestMove <= 0.5);
}

TEST_CASE("A folder, a missing file and a file past its limit are named as such", "[files]") {
  const Scratch scratch;
  CHECK_FAILS(ReadImage(scratch.folder), "is a folder");
  CHECK_FAILS(ReadImage(scratch.folder / "none.png"), "none.png: no such file");
  CHECK_FAILS(ReadFile(scratch.Write("big", std::string(megabyte + 1, 'x')), megabyte),
              "big: is too large: 2 MB, and the limit is 1 MB");
}

TEST_CASE("A write replaces a file whole, or reports why not and leaves all as it was", "[files]") {
  const Scratch scratch;
  const auto file = scratch.Write("in/año 1.txt", "old");
  WriteFileAtomically(file, "new");
  CHECK_FAILS(WriteFileAtomically(scratch.folder / "none/a.png", "x"),
              "a.png: cannot be written: no such folder");
  CHECK_FAILS(WriteFileAtomically(file.parent_path(), "x"), "it is a folder");
  CHECK_FAILS(WriteFileAtomically(file / "below", "x"), "cannot be written");
  CHECK(ReadFile(file) == "new");
  CHECK(FilesIn(file.parent_path()).size() == 1);
}

#ifndef _WIN32
TEST_CASE("A replaced file keeps its permissions, and a read-only one is refused", "[files]") {
  namespace fs = std::filesystem;
  const Scratch scratch;
  const auto file = scratch.Write("a.txt", "old");
  for (const auto mode : {fs::perms(0600), fs::perms(0664)}) {
    fs::permissions(file, mode);
    WriteFileAtomically(file, "new");
    CHECK(fs::status(file).permissions() == mode);
  }
  fs::permissions(file, fs::perms(0444));
  CHECK_FAILS(WriteFileAtomically(file, "newer"), "it is read-only");
  CHECK(ReadFile(file) == "new");
  CHECK_FAILS(WriteFileAtomically(scratch.folder / std::string(300, 'x'), "x"), "name too long");
  CHECK(std::distance(fs::directory_iterator(scratch.folder), {}) == 1);
}
#endif

TEST_CASE("A large file is judged by its start, and a sound one is still read", "[image]") {
  const Scratch scratch;
  const auto read = [&](const char* name, const std::string& start, std::uintmax_t size) {
    const auto file = scratch.Write(name, start);
    std::filesystem::resize_file(file, size);
    return ReadHeightMap(file);
  };
  constexpr std::uintmax_t side = 4200, pastTheLimit = 601 * megabyte;
  CHECK(read("a.pgm", "P5 4200 4200 255\n", side * side + 17).width == side);
  CHECK(read("a.raw", "", side * side).width == side);
  CHECK_FAILS(read("a.png", "a film", pastTheLimit), "is not an image");
  CHECK_FAILS(read("a.r16", "", pastTheLimit), "8193 pixels a side; shrink it");
  CHECK_FAILS(read("a.pgm", "P5 4200 4200 255\n", pastTheLimit), "the limit is 600 MB");
}
