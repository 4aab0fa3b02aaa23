// Tests four points against a rectangle at once, in the four quarters of one 64-bit word.
//
// Only the last 7 bits of a coordinate are kept, so the rectangle repeats every 128 steps: a point
// outside may pass, but one inside always does. Each coordinate has a byte, whose spare top bit
// keeps a carry from reaching the next.
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "base/maths.h"

class Sieve {
 public:
  using Point = glm::vec<2, std::uint64_t>;
  static constexpr int width = 4;

  static std::uint16_t Pack(Point point) {
    return static_cast<std::uint16_t>((point.x & 127) | (point.y & 127) << 8);
  }

  Sieve() = default;
  Sieve(Point low, Point high)
      : fromLow_(tops - Pack(low) * ones), size_(tops | Pack(min(high - low, Point(127))) * ones) {}

  // Reads four packed points. Each has one bit of the answer, which is set if it passes.
  std::uint64_t Pass(const std::uint16_t* points) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t four = 0;
    std::memcpy(&four, points, sizeof four);
    // A byte keeps its top bit if the point's distance from the low edge is no more than the size.
    const std::uint64_t within = size_ - ((four + fromLow_) & ~tops);
    return within & within << 8 & BitsOfFirst(width);
  }

  static std::uint64_t BitsOfFirst(int points) {
    static constexpr std::array<std::uint64_t, width + 1> bits{
        0, 0x8000, 0x8000'8000, 0x8000'8000'8000, 0x8000'8000'8000'8000};
    return bits[std::min(points, width)];
  }

  // Which of the four points has the lowest of these bits.
  static int Lowest(std::uint64_t bits) { return std::countr_zero(bits) >> 4; }

 private:
  static constexpr std::uint64_t ones = 0x0001'0001'0001'0001, tops = 0x8080 * ones;
  std::uint64_t fromLow_, size_;
};
