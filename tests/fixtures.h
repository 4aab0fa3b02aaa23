// Small files of each format, made in memory for the tests and as the fuzzers' seeds.
#pragma once
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

// Each value in `size` bytes, the lowest first.
inline std::string Packed(int size, std::initializer_list<std::int64_t> values) {
  std::string bytes;
  for (const std::int64_t value : values) {
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
  }
  return bytes;
}

inline std::string Padded(std::string bytes, std::size_t size) {
  bytes.resize(size);
  return bytes;
}

inline std::string Patched(std::string bytes, std::size_t at, const std::string& patch) {
  return bytes.replace(at, patch.size(), patch);
}

// A tetrahedron with a corner at `origin` and edges of 100, 50 and 200 units along the axes, and a
// stray vertex that no triangle uses. Each frame lies one unit farther along x.
struct Md2Fixture {
  std::vector<std::string> frames = {"stand1"};
  std::vector<std::string> skins;
  std::vector<float> scale = {1, 1, 1}, origin = {10, 20, -30};
  int framePadding = 0;
  bool triangles = true;

  static constexpr int uvsAt = 68, trianglesAt = 80, framesAt = 128;

  std::string File() const {
    const std::int64_t frameSize = 60 + framePadding, count = std::ssize(frames);
    const std::int64_t skinsAt = framesAt + count * frameSize;
    const std::int64_t end = skinsAt + 64 * std::ssize(skins);
    std::string bytes = "IDP2" + Packed(4, {8, 64, 32, frameSize, std::ssize(skins), 5, 3,
                                            triangles ? 4 : 0, 0, count});
    bytes += Packed(4, {skinsAt, uvsAt, trianglesAt, framesAt, end, end});
    bytes += Packed(2, {0, 0, 32, 8, 64, 32});
    bytes += Packed(2, {0, 1, 2, 0, 1, 2, 0, 3, 1, 0, 1, 2, 0, 2, 3, 0, 1, 2, 1, 3, 2, 0, 1, 2});
    for (float shift = 0; const std::string& name : frames) {
      for (const float value :
           {scale[0], scale[1], scale[2], origin[0] + shift++, origin[1], origin[2]}) {
        bytes += Packed(4, {std::bit_cast<std::int32_t>(value)});
      }
      bytes += Padded(name, 16);
      bytes += Packed(1, {0, 0, 0, 0, 100, 0, 0, 0, 0, 50, 0, 0, 0, 0, 200, 0, 255, 255, 255, 255});
      bytes.append(framePadding, 'x');
    }
    for (const std::string& name : skins) bytes += Padded(name, 64);
    return bytes;
  }
};

// Its 16-colour palette has the grey 10 × index.
inline std::string PcxFile(int width, int height, int bits, int planes, int stride,
                           const std::string& runs) {
  std::string bytes =
      Packed(1, {10, 5, 1, bits}) + Packed(2, {4, 7, width + 3, height + 6, 72, 72});
  for (int index = 0; index < 16; ++index) bytes.append(3, static_cast<char>(10 * index));
  return Padded(bytes + Packed(1, {0, planes}) + Packed(2, {stride}), 128) + runs;
}

// Index 0 is white, 1 red, 2 blue and the rest black.
inline std::string PcxPalette() {
  return Padded(Packed(1, {12, 255, 255, 255, 255, 0, 0, 0, 0, 255}), 769);
}

// With 8 bits or fewer, it has the same three colours.
inline std::string BmpFile(int width, int height, int bits, int compression,
                           const std::string& pixels) {
  const std::string palette = bits <= 8 ? Packed(4, {0xffffff, 0xff0000, 0x0000ff}) : "";
  const std::int64_t pixelsAt = 54 + std::ssize(palette);
  return "BM" + Packed(4, {pixelsAt + std::ssize(pixels), 0, pixelsAt, 40, width, height}) +
         Packed(2, {1, bits}) +
         Packed(4, {compression, std::ssize(pixels), 0, 0, bits <= 8 ? 3 : 0, 0}) + palette +
         pixels;
}
