// The ground's colour: the baked fields (see fields.frag), frayed by the detail map's grain and cut
// at a threshold.
#include "common.glsl"

uniform sampler2D fields, detail;
uniform vec2 zone;
uniform float detailRange;

const float tileWidth = 8.0;

vec2 MapUv(vec3 point) { return point.xy / zone * 0.5 + 0.5; }

// And how strongly the detail shows. A little of z keeps the tile from streaking down cliffs.
vec3 DetailUv(vec3 point) {
  return vec3((point.xy + 0.4 * point.z) / vec2(tileWidth, -tileWidth),
              1.0 - smoothstep(0.45 * detailRange, 0.9 * detailRange, distance(point, eye)));
}

float Crispness(vec3 point) { return mix(9.0, 3.5, smoothstep(5.0, 90.0, distance(point, eye))); }

float Snow(vec3 point) { return (point.z - look_snow_line) / 25.0; }

// How much of the sun, of rock and of cover there is.
vec3 Shares(vec4 field, vec3 grain, float crispness) {
  vec3 past = vec3(field.r - 0.5, 4.0 * field.g - 3.0, 1.0 - 4.0 * field.g) + grain.r * vec3(0.4, 0.6, 0.9);
  return clamp(past * crispness + 0.5, 0.0, 1.0);
}

vec3 Albedo(vec4 field, vec3 share) {
  vec3 turf = look_meadow + (look_moss - look_meadow) * min(2.0 * field.b, 1.0) +
              (look_woods - look_moss) * max(2.0 * field.b - 1.0, 0.0);
  return mix(mix(turf, look_rock, share.y), look_cover, share.z);
}

vec3 Snowed(vec3 albedo, vec4 field, float snow, float crispness) {
  float drift = snow - 4.0 * (field.g - 0.5) + 3.0 * (field.b - 0.25);
  return mix(albedo, look_peak, clamp(drift * crispness, 0.0, 1.0));
}

float Shading(vec4 field) { return 0.4 + 0.8 * field.a; }
