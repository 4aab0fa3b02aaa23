// The ground, painted pixel by pixel.
#include "ground_paint.glsl"
#include "live_shadow.glsl"

uniform bool byLevel, colourMap, wires;  // for a LESSON
uniform vec3 lodColour;

in vec2 uv;
in vec4 haze;
in float crispness;
#ifdef DETAIL
in vec3 detailUv;
#ifdef LIVE_SHADOWS
in vec3 seenFromSun;
#endif
#endif
#ifdef SNOW
in float snow;
#endif
out vec4 pixel;

void main() {
  vec4 field = texture(fields, uv);
  vec3 grain = vec3(0.0);
#ifdef DETAIL
  grain = (texture(detail, detailUv.xy).rgb - 0.5) * detailUv.z;
#endif
  vec3 share = Shares(field, grain, crispness);
#if defined(DETAIL) && defined(LIVE_SHADOWS)
  share.x *= PastFigures(seenFromSun);
#endif
  vec3 albedo = Albedo(field, share);
#ifdef SNOW
  albedo = Snowed(albedo, field, snow + grain.r, crispness);
#endif
  float shading = Shading(field) * (1.0 + mix(grain.g, grain.b, share.z) * (1.0 - 0.7 * share.y));
#ifdef LESSON
  if (byLevel) albedo = lodColour;
  if (!colourMap && !byLevel) albedo = vec3(0.75);
  if (byLevel || !colourMap) share.x = 0.7 + 0.3 * share.x;
  if (wires) shading *= 0.25;
#endif
  pixel = vec4(Hazed(Lit(albedo * shading, share.x), haze), 1.0);
}
