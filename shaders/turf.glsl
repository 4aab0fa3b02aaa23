// What the ground and its grass share, so that one does not stand out from the other.
#include "common.glsl"

// The haze, with two more things folded into it: flashes, and a tint of shade around the player's
// feet that leads the eye outward.
vec4 GroundHaze(vec3 point) {
  vec4 haze = Haze(point);
  float dim = 0.3 * (1.0 - smoothstep(1.5, 9.5, distance(point, eye)));
  haze.rgb += look_meadow * (0.8 * Flash(point) + dim * look_shade);
  haze.a *= 1.0 - dim;
  return haze;
}
