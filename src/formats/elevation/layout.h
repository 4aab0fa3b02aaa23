// What a level may say of a height map whose file does not tell how to read it.
#pragma once
#include "io/keys.h"

namespace formats {

enum class Layout {
  Auto,
  U8,
  U16Le,
  U16Be,
  I16Le,
  I16Be,
  F32Le,
  F32Be,
  I32Le,
  F64Le,
  Grey,
  TerrainRgb,
  Terrarium
};

inline const io::Choices layoutNames{"auto",  "u8",          "u16le",    "u16be", "i16le",
                                     "i16be", "f32le",       "f32be",    "i32le", "f64le",
                                     "grey",  "terrain-rgb", "terrarium"};

struct MapHints {
  Layout layout = Layout::Auto;
  int columns = 0;  // of a headerless map; 0 to find out
};

}  // namespace formats
