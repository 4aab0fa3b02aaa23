// Plain ground close by. The detail map is sampled once, with no filtering.
#include "packed_detail.glsl"

uniform sampler2D packedDetail;

in vec3 colour, detailUv;
out vec4 pixel;

void main() { pixel = vec4(colour * (1.0 + (PackedDetail(packedDetail, detailUv.xy) - 0.5) * detailUv.z), 1.0); }
