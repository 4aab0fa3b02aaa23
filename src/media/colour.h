// Red, green and blue from 0 to 1, in display space. A file writes it "#rrggbb".
#pragma once
#include "base/maths.h"

namespace media {

struct Colour {
  Vec3 rgb{0};

  Colour(unsigned hex = 0) : rgb(Vec3(hex >> 16, (hex >> 8) & 255U, hex & 255U) / 255.0) {}
};

}  // namespace media
