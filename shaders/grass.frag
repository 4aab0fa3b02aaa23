// A blade of grass, lit at its vertices.
#include "shadow_map.glsl"

in vec3 colour;
#ifdef SHADOW_MAP
in vec3 shaded, lightSpace;
#endif
out vec4 pixel;

void main() {
#ifdef SHADOW_MAP
  pixel = vec4(mix(shaded, colour, SunVisibility(lightSpace)), 1.0);
#else
  pixel = vec4(colour, 1.0);
#endif
}
