// Ground with no edge on it, or seen too nearly edge on to show one, is shaded per vertex.
#include "chunk.glsl"
#include "ground_colour.glsl"
#include "turf.glsl"

uniform float lightMapLevel;  // the mipmap whose texels suit this mesh

out vec3 colour;
#ifdef DETAIL
out vec3 detailUv;
#endif

void main() {
  vec3 position = ChunkVertex();
  gl_Position = viewProjection * vec4(position, 1.0);
  vec4 baked = textureLod(lightMap, MapUv(position), lightMapLevel);
  vec3 weights = BlendWeights(baked, vec3(0.0), Sharpness(position));
  vec3 albedo = Snowed(Albedo(baked, weights), baked, Snow(position), Sharpness(position));
  colour = Hazed(Lit(albedo * Shading(baked), weights.x), GroundHaze(position));
#ifdef DETAIL
  detailUv = DetailUv(position);
#endif
}
