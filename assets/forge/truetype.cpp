// The tables of a TrueType file, each field in the order of the OpenType specification.
#include "truetype.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <map>

namespace {

// Big-endian 16-bit words. A 32-bit field is two of them.
std::string Words(std::initializer_list<std::int64_t> words) {
  std::string bytes;
  for (const std::int64_t word : words) {
    bytes += static_cast<char>(word >> 8);
    bytes += static_cast<char>(word);
  }
  return bytes;
}

std::string Long(std::int64_t value) { return Words({value >> 16, value}); }

std::int64_t Checksum(const std::string& bytes) {
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    sum += std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << (24 - 8 * (i % 4));
  }
  return sum;
}

struct Outline {
  std::string bytes;
  glm::ivec2 low{0}, high{0};
};

Outline Encode(const Glyph& glyph) {
  if (glyph.contours.empty()) return {};
  constexpr char onCurve = 1;
  Outline outline{"", glm::ivec2(fontEm), glm::ivec2(-fontEm)};
  std::string ends, flags, xs, ys;
  glm::ivec2 last(0);
  for (const auto& contour : glyph.contours) {
    for (const Vec2 exact : contour) {
      const glm::ivec2 point(glm::round(exact));
      flags += onCurve;
      xs += Words({point.x - last.x});
      ys += Words({point.y - last.y});
      outline.low = glm::min(outline.low, point);
      outline.high = glm::max(outline.high, point);
      last = point;
    }
    ends += Words({std::ssize(flags) - 1});
  }
  outline.bytes = Words({std::ssize(glyph.contours), outline.low.x, outline.low.y, outline.high.x,
                         outline.high.y}) +
                  ends + Words({0}) + flags + xs + ys;
  outline.bytes.resize((outline.bytes.size() + 1) / 2 * 2);
  return outline;
}

// Format 12, which browsers take: a group for each character.
std::string CharacterMap(const std::vector<Glyph>& glyphs) {
  std::map<char, std::int64_t> numbers;
  for (std::int64_t number = 0; number < std::ssize(glyphs); ++number) {
    for (const char character : glyphs[number].characters) numbers[character] = number;
  }
  const std::int64_t count = std::ssize(numbers);
  std::string table =
      Words({0, 1, 3, 10, 0, 12}) + Words({12, 0}) + Long(16 + 12 * count) + Long(0) + Long(count);
  for (const auto& [character, number] : numbers)
    table += Long(character) + Long(character) + Long(number);
  return table;
}

std::string NameTable(const std::string& family) {
  std::string table = Words({0, 1, 18}) + Words({3, 1, 0x409, 1, 2 * std::ssize(family), 0});
  for (const char character : family) table += Words({character});
  return table;
}

std::string Assemble(const std::map<std::string, std::string>& tables) {
  constexpr std::int64_t entrySize = 16, headerSize = 12, wholeSum = 0xb1b0afba;
  const std::int64_t count = std::ssize(tables);
  const auto searched = static_cast<std::int64_t>(std::bit_floor(tables.size()));
  std::string directory =
      Words({1, 0, count, searched * entrySize, std::countr_zero(std::bit_floor(tables.size())),
             (count - searched) * entrySize});
  std::string body;
  std::int64_t head = 0;
  for (const auto& [tag, bytes] : tables) {
    const std::int64_t offset = headerSize + entrySize * count + std::ssize(body);
    if (tag == "head") head = offset;
    directory += tag + Long(Checksum(bytes)) + Long(offset) + Long(std::ssize(bytes));
    body += bytes;
    body.resize((body.size() + 3) / 4 * 4);
  }
  std::string file = directory + body;
  return file.replace(head + 8, 4, Long(wholeSum - Checksum(file)));
}

}  // namespace

std::string TrueTypeFont(const std::string& family, std::vector<Glyph> glyphs) {
  glyphs.insert(glyphs.begin(), Glyph{});  // glyph 0 stands for a missing character
  std::map<std::string, std::string> tables;
  for (const Glyph& glyph : glyphs) {
    const Outline outline = Encode(glyph);
    tables["loca"] += Long(std::ssize(tables["glyf"]));
    tables["glyf"] += outline.bytes;
    tables["hmtx"] += Words({std::lround(glyph.advance), outline.low.x});
  }
  tables["loca"] += Long(std::ssize(tables["glyf"]));

  constexpr int descent = fontAscent - fontEm, mostPoints = 100, mostContours = 8;
  const std::int64_t count = std::ssize(glyphs);
  tables["head"] = Words({1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, fontEm}) + std::string(16, '\0') +
                   Words({-fontEm, descent, fontEm, fontAscent, 0, 8, 2, 1, 0});
  tables["hhea"] = Words({1, 0, fontAscent, descent, 0, fontEm, 0, 0, fontEm, 1}) +
                   std::string(14, '\0') + Words({count});
  tables["maxp"] = Words({1, 0, count, mostPoints, mostContours, 0, 0, 1}) + std::string(16, '\0');
  tables["OS/2"] = Words({0, fontEm / 2, 400, 5}) + std::string(50, '\0') + "    " +
                   Words({0x40, ' ', '~', fontAscent, descent, 0, fontAscent, -descent});
  tables["post"] = Words({3, 0}) + std::string(28, '\0');
  tables["cmap"] = CharacterMap(glyphs);
  tables["name"] = NameTable(family);
  return Assemble(tables);
}
