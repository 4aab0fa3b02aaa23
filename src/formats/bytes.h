// A binary file in memory. No read goes past its end, and every complaint bears its name.
#pragma once
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/failure.h"

namespace formats {

// The failure of a file that ends too soon.
struct CutShort : io::Failure {
  using io::Failure::Failure;
};

struct Bytes {
  std::string_view data;
  std::string name;

  [[noreturn]] void Fail(const std::string& cause) const { throw io::Failure(name + ": " + cause); }

  [[noreturn]] void FailShort(const std::string& why) const {
    throw CutShort(name + ": is cut short: it ends at byte " + std::to_string(Size()) + ", but " +
                   why);
  }

  std::int64_t Size() const { return static_cast<std::int64_t>(data.size()); }

  // The `count` bytes from `at` on, which hold `what`.
  std::string_view Part(std::int64_t at, std::int64_t count, std::string_view what) const {
    if (at < 0 || count < 0) Fail("is damaged: a negative place or size for " + std::string(what));
    if (at + count > Size()) {
      FailShort("needs " + std::to_string(at + count) + " bytes for " + std::string(what));
    }
    return data.substr(static_cast<std::size_t>(at), static_cast<std::size_t>(count));
  }

  int U8(std::int64_t at) const {
    if (at < 0 || at >= Size()) Part(at, 1, "its data");
    return static_cast<unsigned char>(data[static_cast<std::size_t>(at)]);
  }

  // Little-endian.
  int U16(std::int64_t at) const { return U8(at) | U8(at + 1) << 8; }
  int I16(std::int64_t at) const { return static_cast<std::int16_t>(U16(at)); }
  int I32(std::int64_t at) const { return U16(at) | U16(at + 2) << 16; }
  float F32(std::int64_t at) const { return std::bit_cast<float>(I32(at)); }

  int BigU16(std::int64_t at) const { return U8(at) << 8 | U8(at + 1); }
  std::int64_t BigU32(std::int64_t at) const {
    return std::int64_t{BigU16(at)} << 16 | BigU16(at + 2);
  }
};

}  // namespace formats
