// Plain ground close by: one fetch, for the detail map's grain.
#include "ground_paint.glsl"

in vec3 colour, detailUv;
out vec4 pixel;

void main() { pixel = vec4(colour * (1.0 + (texture(detail, detailUv.xy, sharpening).g - 0.5) * detailUv.z), 1.0); }
