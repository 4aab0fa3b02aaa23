// Plain ground close by: one fetch, for the detail map's grain.
#include "grain.glsl"

uniform sampler2D grains;

in vec3 colour, detailUv;
out vec4 pixel;

void main() { pixel = vec4(colour * (1.0 + (Grain(grains, detailUv.xy) - 0.5) * detailUv.z), 1.0); }
