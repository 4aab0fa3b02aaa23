// A particle, as the corner of a quad or as a POINT. All that differs between the sprites is decided
// here, so that each pixel costs one fetch and a few sums.
#include "common.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in float size;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 tile;  // the atlas's column and row, in 255ths; the corner's u and v

out vec2 cell;
flat out vec4 dark, bright;  // its colour where the sprite's tone is 0 and 1; dark.a hides
flat out vec2 edge;          // the sprite's density, times x, plus y, is its cover

const int smoke = 1, fire = 2, spark = 3, debris = 4;

// Soot, red, orange, yellow and white, as the screen clips one channel after another.
vec3 Flame(float heat) { return vec3(0.14, -0.05, -0.12) + vec3(1.7, 0.95, 0.42) * heat; }

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  ivec2 id = ivec2(tile.xy * 255.0 + 0.5);
  cell = vec2(id) + tile.zw;
  float alpha = min(colour.a, 1.0);

  // Light is added. A glow also hides a little, so that it keeps its colour against the sky.
  vec3 low = colour.rgb, high = colour.rgb + (id == ivec2(0, 0) ? 0.3 : 0.7) * sqrt(colour.rgb + 0.1);
  float opacity = alpha, hides = id == ivec2(1, 0) ? 0.35 : 0.7;
  edge = vec2(1.0, 0.0);
  if (id.y == smoke || id.y == debris) {
    low = colour.rgb * (mix(look_shade, vec3(1.0), 0.4) + Flash(position));
    high = colour.rgb * (1.2 * look_sun + 0.5 * Flash(position)) + 0.08 * look_glow;
  } else if (id.y == fire) {
    low = colour.rgb * Flame(0.4 * alpha * alpha * alpha);
    high = colour.rgb * Flame(2.6 * alpha * alpha);
  }
  if (id.y == smoke || id.y == fire || id.y == debris) {
    // These wear away from their thin parts as they fade.
    float worn = id.y == debris ? 0.0 : 0.55 * (1.0 - alpha) * (1.0 - alpha);
    edge = vec2(1.0, -worn) * (id.y == debris ? 5.0 : 2.6);
    opacity = smoothstep(0.0, id.y == smoke ? 0.8 : 0.4, alpha);
    hides = id.y == fire ? 1.0 - 0.4 * alpha * alpha : 1.0;
  }

#ifdef POINT
  // Less than a pixel wide, it would flicker: it grows fainter instead.
  float width = 2.0 * size * focalLength / max(gl_Position.w, 0.1);
  gl_PointSize = max(width, 1.5);
  opacity *= width * width / (gl_PointSize * gl_PointSize);
#endif
  vec4 haze = Haze(position);
  dark = vec4(Hazed(low, haze), hides);
  bright = vec4(Hazed(high, haze), opacity);
}
