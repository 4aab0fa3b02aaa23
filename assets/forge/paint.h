// Pictures that are painted by a function from a place to a colour.
#pragma once
#include "campaign/noise.h"
#include "formats/images/image_file.h"
#include "namespaces.h"

// Rises from 0 at `from` to 1 at `to`, whichever of them is greater.
inline double Ramp(double from, double to, double x) {
  return glm::smoothstep(0.0, 1.0, (x - from) / (to - from));
}

// paint(p) gives the colour at p, in texels from the top left. Colours are rounded to multiples of
// `coarseness`, which makes the file smaller.
Image Paint(int width, int height, auto paint, double coarseness = 1) {
  Image image{width, height, {}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Vec4 colour = paint(Vec2(x, y) + 0.5);
      const Vec4 bytes = glm::clamp(glm::round(colour * 255.0 / coarseness) * coarseness, 0., 255.);
      for (int i = 0; i < 4; ++i) image.rgba.push_back(static_cast<std::uint8_t>(bytes[i]));
    }
  }
  return image;
}

// The mean of four samples. A clear texel keeps a colour, or filtering would give shapes a dark
// rim.
Vec4 Smoothed(Vec2 p, auto paint) {
  Vec4 sum(0);
  for (const Vec2 offset : {Vec2(1, 3), Vec2(3, -1), Vec2(-1, -3), Vec2(-3, 1)}) {
    sum += paint(p + offset / 8.0);
  }
  return sum / 4.0;
}
