// The named values that make up an object's state, and a hash over them.
#pragma once
#include <bit>
#include <cstdint>
#include <functional>
#include <string_view>
#include <variant>

#include "base/maths.h"

using Field = std::variant<bool, std::int64_t, double, Vec3, std::string_view>;
using FieldVisitor = std::function<void(std::string_view name, const Field& value)>;

// Two runs of fields give the same hash only if, beyond reasonable doubt, every bit is the same.
class FieldHash {
 public:
  void operator()(std::string_view /*name*/, const Field& field) {
    std::visit([this](const auto& value) { Add(value); }, field);
  }

  std::uint64_t Value() const { return hash_; }

 private:
  void Add(std::uint64_t bits) {
    hash_ = (hash_ ^ bits) * 0x9e3779b97f4a7c15;
    hash_ ^= hash_ >> 29;
  }
  void Add(bool truth) { Add(static_cast<std::uint64_t>(truth)); }
  void Add(std::int64_t whole) { Add(static_cast<std::uint64_t>(whole)); }
  void Add(double number) { Add(std::bit_cast<std::uint64_t>(number)); }
  void Add(Vec3 vector) {
    for (int axis = 0; axis < 3; ++axis) Add(vector[axis]);
  }
  void Add(std::string_view text) {
    for (const char letter : text) Add(std::uint64_t{static_cast<unsigned char>(letter)});
  }

  std::uint64_t hash_ = 1;
};
