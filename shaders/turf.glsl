// What the ground and its grass share, so that one does not stand out from the other.
#include "common.glsl"

// The haze, with two more things folded into it: flashes, and a tint of shade around the player's
// feet that leads the eye outward.
vec4 GroundHaze(vec3 point) {
  vec4 haze = Haze(point);
  float dim = 0.3 * (1.0 - smoothstep(1.5, 9.5, distance(point, eye)));
  // Snow has little room to brighten, so there a flash is weaker, and replaces some of the light.
  vec3 flash = 0.8 * Flash(point) * (1.0 - 0.7 * look_meadow.b * look_meadow.b);
  haze.rgb += look_meadow * (flash + dim * look_shade);
  haze.a *= (1.0 - dim) / (1.0 + flash.r * look_meadow.b);
  return haze;
}
