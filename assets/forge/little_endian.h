// Numbers as the forge's binary files hold them.
#pragma once
#include <bit>
#include <cstdint>
#include <string>

// Its lowest `width` bytes, the lowest first.
inline std::string LittleEndian(std::int64_t value, int width) {
  std::string bytes;
  for (int i = 0; i < width; ++i) bytes += static_cast<char>(value >> (8 * i));
  return bytes;
}

inline std::string FloatBytes(double value) {
  return LittleEndian(std::bit_cast<std::uint32_t>(static_cast<float>(value)), 4);
}
