// The ground: the baked fields (see fields.frag), frayed by the detail map and cut at a threshold.
#include "common.glsl"
#include "live_shadow.glsl"

uniform sampler2D fields, detail;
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

// Seen at a slant, a plain mipmap blurs far more than it need.
#ifdef ANISOTROPY
const float sharpening = 0.0;
#else
const float sharpening = -1.3;
#endif

void main() {
  vec4 field = texture(fields, uv, sharpening);
  vec3 grain = vec3(0.0);
#ifdef DETAIL
  grain = (texture(detail, vec2(detailUv.x, -detailUv.y), sharpening).rgb - 0.5) * detailUv.z;
#endif
  vec3 past = vec3(field.r - 0.5, 4.0 * field.g - 3.0, 1.0 - 4.0 * field.g) + grain.r * vec3(0.4, 0.6, 0.9);
  vec3 share = clamp(past * crispness + 0.5, 0.0, 1.0);  // of sun, rock and cover
#if defined(DETAIL) && defined(LIVE_SHADOWS)
  share.x *= PastFigures(seenFromSun);
#endif

  vec3 turf = look_meadow + (look_moss - look_meadow) * min(2.0 * field.b, 1.0) +
              (look_woods - look_moss) * max(2.0 * field.b - 1.0, 0.0);
  vec3 albedo = mix(mix(turf, look_rock, share.y), look_cover, share.z);
#ifdef SNOW
  float drift = snow - 4.0 * (field.g - 0.5) + 3.0 * (field.b - 0.25) + grain.r;
  albedo = mix(albedo, look_peak, clamp(drift * crispness, 0.0, 1.0));
#endif
  float shading = (0.4 + 0.8 * field.a) * (1.0 + mix(grain.g, grain.b, share.z) * (1.0 - 0.7 * share.y));
#ifdef LESSON
  if (byLevel) albedo = lodColour;
  if (!colourMap && !byLevel) albedo = vec3(0.75);
  if (byLevel || !colourMap) share.x = 0.7 + 0.3 * share.x;
  if (wires) shading *= 0.25;
#endif
  pixel = vec4(Hazed(Lit(albedo * shading, share.x), haze), 1.0);
}
