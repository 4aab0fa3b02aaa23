// Writes polygons as a TrueType font, which any text renderer then draws sharply at any size.
#pragma once
#include <string>
#include <vector>

#include "base/maths.h"

inline constexpr int fontEm = 1000, fontAscent = 850;  // the descent takes the rest of the em

struct Glyph {
  std::string characters;                   // the ASCII characters that it stands for
  std::vector<std::vector<Vec2>> contours;  // y up; solids run clockwise, holes anticlockwise
  double advance = 0;
};

// The bytes of the font file.
std::string TrueTypeFont(const std::string& family, std::vector<Glyph> glyphs);
