// The ground. Whatever varies slowly is worked out here, because pixels far outnumber vertices.
#include "chunk.glsl"
#include "ground_paint.glsl"
#include "live_shadow.glsl"
#include "turf.glsl"

out vec2 uv;
out vec4 haze;
out float crispness;
#ifdef DETAIL
out vec3 detailUv;
#ifdef LIVE_SHADOWS
out vec3 seenFromSun;
#endif
#endif
#ifdef SNOW
out float snow;
#endif

void main() {
  vec3 position = ChunkVertex();
  gl_Position = viewProjection * vec4(position, 1.0);
  uv = MapUv(position);
  haze = GroundHaze(position);
  crispness = Crispness(position);
#ifdef DETAIL
  detailUv = DetailUv(position);
#ifdef LIVE_SHADOWS
  seenFromSun = SeenFromSun(position);
#endif
#endif
#ifdef SNOW
  snow = Snow(position);
#endif
}
