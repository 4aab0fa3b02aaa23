// The ground, shaded per pixel.
#include "ground_colour.glsl"
#include "shadow_map.glsl"

uniform bool byLevel, colourMap, wires;  // for a LESSON
uniform vec3 lodColour;

in vec2 uv;
in vec4 haze;
in float sharpness;
#ifdef DETAIL
in vec3 detailUv;
#ifdef SHADOW_MAP
in vec3 lightSpace;
#endif
#endif
#ifdef SNOW
in float snow;
#endif
out vec4 pixel;

// See Preset::GroundBias. In WebGL a texture has no bias of its own.
#ifdef GL_ES
#define GroundTexture(map, uv) texture(map, uv, GROUND_BIAS)
#else
#define GroundTexture texture
#endif

void main() {
  vec4 baked = GroundTexture(lightMap, uv);
  vec3 detail = vec3(0.0);
#ifdef DETAIL
  detail = (GroundTexture(detailMap, detailUv.xy).rgb - 0.5) * detailUv.z;
#endif
  vec3 weights = BlendWeights(baked, detail, sharpness);
#if defined(DETAIL) && defined(SHADOW_MAP)
  weights.x *= SunVisibility(lightSpace);
#endif
  vec3 albedo = Albedo(baked, weights);
#ifdef SNOW
  albedo = Snowed(albedo, baked, snow + detail.r, sharpness);
#endif
  float shading = Shading(baked) * (1.0 + mix(detail.g, detail.b, weights.z) * (1.0 - 0.7 * weights.y));
#ifdef LESSON
  if (byLevel) albedo = lodColour;
  if (!colourMap && !byLevel) albedo = vec3(0.75);
  if (byLevel || !colourMap) weights.x = 0.7 + 0.3 * weights.x;
  if (wires) shading *= 0.25;
#endif
  pixel = vec4(Hazed(Lit(albedo * shading, weights.x), haze), 1.0);
}
