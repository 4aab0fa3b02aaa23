#include "io/text.h"

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <iterator>
#include <locale>
#include <numeric>
#include <sstream>

namespace io {

namespace {

unsigned Byte(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
}

bool IsContinuation(unsigned byte) { return (byte & 0xc0U) == 0x80; }

// The fewest letters to insert, delete or replace (Levenshtein).
std::size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

constexpr std::size_t longestQuote = 80;
constexpr std::string_view base64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string Lower(std::string_view utf8) {
  std::string text;
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    const unsigned lead = Byte(utf8, at);
    if (lead >= 0xc2 && lead < 0xe0 && IsContinuation(Byte(utf8, at + 1))) {
      const unsigned code = (lead & 31U) << 6 | (Byte(utf8, ++at) & 63U);
      const bool capital = (code >= U'À' && code <= U'Þ' && code != U'×') ||
                           (code >= U'Α' && code <= U'Ω') || (code >= U'А' && code <= U'Я');
      utf8::append(capital ? code + ('a' - 'A') : code, std::back_inserter(text));
    } else {
      text += static_cast<char>(lead >= 'A' && lead <= 'Z' ? lead + ('a' - 'A') : lead);
    }
  }
  return text;
}

std::string Quoted(std::string_view text, char quote) {
  std::size_t end = std::min(text.size(), longestQuote);
  while (end > 0 && IsContinuation(Byte(text, end))) --end;
  std::string shown(text.substr(0, end));
  std::ranges::replace_if(
      shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, '?');
  return quote + shown + (end < text.size() ? "..." : "") + quote;
}

std::string NumberText(double number, int digits) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text.precision(digits);
  text << number;
  return text.str();
}

std::string Hex(std::uint64_t number, int digits) {
  std::string text;
  while (--digits >= 0) text += "0123456789abcdef"[number >> (4 * digits) & 15U];
  return text;
}

std::optional<std::uint64_t> FromHex(std::string_view text, std::size_t digits) {
  std::uint64_t number = 0;
  const char* end = text.data() + text.size();
  const bool whole = std::from_chars(text.data(), end, number, 16).ptr == end;
  return whole && text.size() == digits ? std::optional(number) : std::nullopt;
}

std::string ToBase64(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const unsigned group = Byte(bytes, at) << 16 | Byte(bytes, at + 1) << 8 | Byte(bytes, at + 2);
    for (std::size_t i = 0; i < 4; ++i) {
      text += at + i <= bytes.size() ? base64[group >> (18 - 6 * i) & 63U] : '=';
    }
  }
  return text;
}

std::string FromBase64(std::string_view text) {
  std::string bytes;
  std::size_t bits = 0, held = 0;
  for (const char letter : text) {
    const std::size_t digit = base64.find(letter);
    if (digit == std::string_view::npos) break;
    bits = bits << 6 | digit;
    held += 6;
    if (held >= 8) bytes += static_cast<char>(bits >> (held -= 8));
  }
  return bytes;
}

std::optional<std::string> NearMiss(std::string_view name, const std::vector<std::string>& known) {
  if (known.empty()) return std::nullopt;
  const std::string typed = Lower(name.substr(0, longestQuote));
  const auto distance = [&](const std::string& other) { return EditDistance(typed, other); };
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  if (distance(nearest) > std::max(typed.size(), nearest.size()) / 2) return std::nullopt;
  return nearest;
}

std::string Suggestion(std::string_view name, const std::vector<std::string>& known) {
  if (known.empty()) return "there are none";
  if (const auto meant = NearMiss(name, known)) return "did you mean " + Quoted(*meant) + "?";
  constexpr std::size_t longestList = 30;
  std::string list;
  for (std::size_t i = 0; i < std::min(known.size(), longestList); ++i) {
    list += (i == 0 ? "" : ", ") + Quoted(known[i]);
  }
  return "choose from " + list + (known.size() > longestList ? ", ..." : "");
}

}  // namespace io
