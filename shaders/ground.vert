// The ground. Whatever varies slowly is worked out here, because pixels far outnumber vertices.
#include "chunk.glsl"
#include "ground_colour.glsl"
#include "shadow_map.glsl"
#include "turf.glsl"

uniform bool wires;  // for a LESSON

out vec2 uv;
out vec4 haze;
out float sharpness;
#ifdef DETAIL
out vec3 detailUv;
#ifdef SHADOW_MAP
out vec3 lightSpace;
#endif
#endif
#ifdef SNOW
out float snow;
#endif

void main() {
  vec3 position = ChunkVertex();
  gl_Position = viewProjection * vec4(position, 1.0);
#ifdef LESSON
  if (wires) gl_Position = viewProjection * vec4(mix(position, eye, 0.01), 1.0);  // before their faces
#endif
  uv = MapUv(position);
  haze = GroundHaze(position);
  sharpness = Sharpness(position);
#ifdef DETAIL
  detailUv = DetailUv(position);
#ifdef SHADOW_MAP
  lightSpace = ToLightSpace(position);
#endif
#endif
#ifdef SNOW
  snow = Snow(position);
#endif
}
