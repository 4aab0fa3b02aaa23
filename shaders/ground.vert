// The ground. Whatever varies slowly is worked out here, because pixels far outnumber vertices.
#include "chunk.glsl"
#include "live_shadow.glsl"
#include "turf.glsl"

uniform vec2 zone;
uniform float detailRange;

out vec2 uv;
out vec4 haze;
out float crispness;
#ifdef DETAIL
out vec3 detailUv;  // and how strongly it shows
#ifdef LIVE_SHADOWS
out vec3 seenFromSun;
#endif
#endif
#ifdef SNOW
out float snow;
#endif

const float tileWidth = 8.0;

void main() {
  vec3 position = ChunkVertex();
  float range = distance(position, eye);
  gl_Position = viewProjection * vec4(position, 1.0);
  uv = position.xy / zone * 0.5 + 0.5;
  haze = GroundHaze(position);
  crispness = mix(9.0, 3.5, smoothstep(5.0, 90.0, range));
#ifdef DETAIL
  // A little of z keeps the tile from streaking down cliffs.
  detailUv = vec3((position.xy + 0.4 * position.z) / tileWidth,
                  1.0 - smoothstep(0.45 * detailRange, 0.9 * detailRange, range));
#ifdef LIVE_SHADOWS
  seenFromSun = SeenFromSun(position);
#endif
#endif
#ifdef SNOW
  snow = (position.z - look_snow_line) / 25.0;
#endif
}
