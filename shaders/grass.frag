// A blade of grass, lit at its vertices.
#include "live_shadow.glsl"

in vec3 colour;
#ifdef LIVE_SHADOWS
in vec3 shaded, seenFromSun;
#endif
out vec4 pixel;

void main() {
#ifdef LIVE_SHADOWS
  pixel = vec4(mix(shaded, colour, PastFigures(seenFromSun)), 1.0);
#else
  pixel = vec4(colour, 1.0);
#endif
}
