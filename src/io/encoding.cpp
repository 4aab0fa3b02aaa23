#include "io/encoding.h"

#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "io/failure.h"

namespace io {

namespace {

constexpr std::string_view utf8Mark = "\xef\xbb\xbf";
constexpr std::string_view littleEndianMark = "\xff\xfe", bigEndianMark = "\xfe\xff";

bool IsUtf16(std::string_view bytes) {
  return bytes.starts_with(littleEndianMark) || bytes.starts_with(bigEndianMark);
}

// Damage ends the text with a byte that UTF-8 never has, so that one check finds either kind.
std::string FromUtf16(std::string_view bytes) {
  const std::size_t high = bytes.starts_with(bigEndianMark) ? 0 : 1;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(byte(at + high) << 8 | byte(at + 1 - high));
  }
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    return text + '\xff';
  }
  return bytes.size() % 2 == 0 ? text : text + '\xff';
}

}  // namespace

std::string DecodeUnchecked(std::string_view bytes) {
  std::string text = IsUtf16(bytes) ? FromUtf16(bytes) : std::string(bytes);
  if (text.starts_with(utf8Mark)) text.erase(0, utf8Mark.size());
  return text;
}

std::string DecodeText(std::string_view bytes, const std::string& name) {
  std::string text = DecodeUnchecked(bytes);
  const std::size_t invalid = FindInvalidUtf8(text), zero = text.find('\0');
  if (zero < text.find('\n') || (zero != text.npos && invalid != text.npos)) {
    throw Failure(name + ": is not a text file, or is UTF-16 with no byte-order mark; " +
                  "save it as UTF-8");
  }
  if (invalid != text.npos) {
    const char lineEnd = text.find('\n') == text.npos ? '\r' : '\n';
    const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, invalid), lineEnd);
    throw Failure(name + ", line " + std::to_string(line) +
                  (IsUtf16(bytes) ? ": is damaged UTF-16" : ": is not UTF-8") +
                  "; check this line in an editor, and save the file as UTF-8");
  }
  std::size_t marks = 0;  // some tools add a mark to a file that has one
  while (std::string_view(text).substr(marks).starts_with(utf8Mark)) marks += utf8Mark.size();
  text.erase(0, marks);
  return text;
}

std::string EncodeLike(std::string_view original, std::string_view text, const std::string& name) {
  if (!IsUtf16(original)) {
    return std::string(original.starts_with(utf8Mark) ? utf8Mark : "").append(text);
  }
  DecodeText(original, name);  // what follows a damaged place would be lost
  const bool bigEndian = original.starts_with(bigEndianMark);
  std::u16string units = u"\ufeff";
  utf8::utf8to16(text.begin(), text.end(), std::back_inserter(units));
  std::string bytes;
  for (const char16_t unit : units) {
    bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
    bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
  }
  return bytes;
}

std::size_t FindInvalidUtf8(std::string_view bytes) {
  const auto invalid = utf8::find_invalid(bytes.begin(), bytes.end());
  return invalid == bytes.end() ? bytes.npos : static_cast<std::size_t>(invalid - bytes.begin());
}

std::string ValidUtf8(std::string_view bytes) {
  std::string text;
  utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
  return text;
}

}  // namespace io
