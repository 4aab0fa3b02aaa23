// The ground's colour: the light map's channels (see light_map.frag), roughened by the detail map
// and cut at a threshold.
#include "common.glsl"

uniform sampler2D lightMap, detailMap;
uniform vec2 zone;
uniform float detailRange;

const float tileWidth = 8.0;

vec2 MapUv(vec3 point) { return point.xy / zone * 0.5 + 0.5; }

// And how strongly the detail shows. A little of z keeps the tile from streaking down cliffs.
vec3 DetailUv(vec3 point) {
  return vec3((point.xy + 0.4 * point.z) / vec2(tileWidth, -tileWidth),
              1.0 - smoothstep(0.45 * detailRange, 0.9 * detailRange, distance(point, eye)));
}

float Sharpness(vec3 point) { return mix(9.0, 3.5, smoothstep(5.0, 90.0, distance(point, eye))); }

float Snow(vec3 point) { return (point.z - look_snow_line) / 25.0; }

// How much of the sun, of rock and of cover there is.
vec3 BlendWeights(vec4 baked, vec3 detail, float sharpness) {
  vec3 past = vec3(baked.r - 0.5, 4.0 * baked.g - 3.0, 1.0 - 4.0 * baked.g) + detail.r * vec3(0.4, 0.6, 0.9);
  return clamp(past * sharpness + 0.5, 0.0, 1.0);
}

vec3 Albedo(vec4 baked, vec3 weights) {
  vec3 turf = look_meadow + (look_moss - look_meadow) * min(2.0 * baked.b, 1.0) +
              (look_woods - look_moss) * max(2.0 * baked.b - 1.0, 0.0);
  return mix(mix(turf, look_rock, weights.y), look_cover, weights.z);
}

vec3 Snowed(vec3 albedo, vec4 baked, float snow, float sharpness) {
  float drift = snow - 4.0 * (baked.g - 0.5) + 3.0 * (baked.b - 0.25);
  return mix(albedo, look_peak, clamp(drift * sharpness, 0.0, 1.0));
}

float Shading(vec4 baked) { return 0.4 + 0.8 * baked.a; }
