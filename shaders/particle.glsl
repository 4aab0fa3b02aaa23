// A particle's material. All that differs between the sprites is decided here, at the vertices, so
// that a pixel costs one fetch and a few sums.
#include "common.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in float size;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 tile;  // the atlas's column and row, in 255ths; the corner's u and v

const int glow = 0, smoke = 1, fire = 2, spark = 3, debris = 4;

struct Material {
  vec3 dark, bright;  // where the sprite's tone is 0 and 1
  vec2 edge;          // the sprite's density, times x, plus y, is its cover
  float opacity;
  float hides;  // 1 for matter, which hides what is behind it, and less for light, which adds to it
};

ivec2 Cell() { return ivec2(tile.xy * 255.0 + 0.5); }

// Soot, red, orange, yellow and white, as the screen clips one channel after another.
vec3 Flame(float heat) { return vec3(0.14, -0.05, -0.12) + vec3(1.7, 0.95, 0.42) * heat; }

Material ParticleMaterial() {
  int sprite = Cell().y;
  float alpha = min(colour.a, 1.0);
  // Smoke and fire wear away from their thin parts as they fade.
  vec2 worn = 2.6 * vec2(1.0, -0.55 * (1.0 - alpha) * (1.0 - alpha));
  Material material;
  if (sprite == glow || sprite == spark) {
    vec3 core = (Cell() == ivec2(0, glow) ? 0.3 : 0.7) * sqrt(max(colour.rgb, 0.02));
    material = Material(colour.rgb, colour.rgb + core, vec2(1.0, 0.0), alpha,
                  Cell() == ivec2(1, glow) ? 0.35 : 0.7);
  } else if (sprite == fire) {
    float heat = alpha * alpha;
    material = Material(colour.rgb * Flame(0.4 * heat * alpha), colour.rgb * Flame(2.6 * heat), worn,
                  smoothstep(0.0, 0.4, alpha), 1.0 - 0.4 * heat);
  } else {
    vec3 flash = Flash(position);
    material = Material(colour.rgb * (mix(look_shade, vec3(1.0), 0.4) + flash),
                  colour.rgb * (1.2 * look_sun + 0.5 * flash) + 0.08 * look_glow,
                  sprite == smoke ? worn : vec2(5.0, 0.0), smoothstep(0.0, 0.8, alpha), 1.0);
  }
  vec4 haze = Haze(position);
  material.dark = Hazed(material.dark, haze);
  material.bright = Hazed(material.bright, haze);
  return material;
}
