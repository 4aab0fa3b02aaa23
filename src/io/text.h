// Text as people type and save it.
#pragma once
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace io {

// The letters of ASCII, Latin-1, Greek and Cyrillic in lower case.
std::string Lower(std::string_view utf8);

// Someone else's text, made fit for a one-line message: in quotes, short, with no control codes.
std::string Quoted(std::string_view text, char quote = '"');

// A number for a message: 60, 0.25.
std::string NumberText(double number, int digits = 12);

// The lowest `digits` hexadecimal digits.
std::string Hex(std::uint64_t number, int digits = 16);

// The reverse, in either case. None unless the text is exactly so many digits.
std::optional<std::uint64_t> FromHex(std::string_view text, std::size_t digits = 16);

std::string ToBase64(std::string_view bytes);
std::string FromBase64(std::string_view text);  // up to the first letter that is not Base64

// The name of each item, as the two functions below take them.
std::vector<std::string> NamesOf(const auto& items, auto name) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(std::invoke(name, item));
  return names;
}

std::vector<std::string> KeysOf(const auto& map) {
  return NamesOf(map, [](const auto& entry) { return entry.first; });
}

// The known name of which this one may be a misspelling.
std::optional<std::string> NearMiss(std::string_view name, const std::vector<std::string>& known);

// What to say after an unknown name: the nearest known one, or else all of them.
std::string Suggestion(std::string_view name, const std::vector<std::string>& known);

}  // namespace io
