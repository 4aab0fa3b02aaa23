// Ground with no edge on it, or seen too nearly edge on to show one, is painted at its vertices.
#include "chunk.glsl"
#include "ground_paint.glsl"
#include "turf.glsl"

uniform float fieldsLevel;  // the mipmap whose texels suit this mesh

out vec3 colour;
#ifdef DETAIL
out vec3 detailUv;
#endif

void main() {
  vec3 position = ChunkVertex();
  gl_Position = viewProjection * vec4(position, 1.0);
  vec4 field = textureLod(fields, MapUv(position), fieldsLevel);
  vec3 share = Shares(field, vec3(0.0), Crispness(position));
  vec3 albedo = Snowed(Albedo(field, share), field, Snow(position), Crispness(position));
  colour = Hazed(Lit(albedo * Shading(field), share.x), GroundHaze(position));
#ifdef DETAIL
  detailUv = DetailUv(position);
#endif
}
