// A figure as the sun sees it, for the shadow map; or FLATTENED along the sun's rays onto the ground.
#ifdef FLATTENED
#define DISTANT
#endif
#include "figure_pose.glsl"

uniform vec2 shadowRun;  // where the shadow of a point 1 m up falls
uniform float faintest;  // the height in pixels at which a figure's shadow has faded away
flat out vec3 shade;
#ifdef CUT_OUT
out vec2 uv;
#endif

const float grassTop = 0.3;

void main() {
  Vertex v = Posed();
#ifdef CUT_OUT
  uv = vertexUv;
#endif
#ifdef FLATTENED
  // Around the feet, the ground is taken for a parabola along the shadow.
  v.position += v.normal * (Swell() + 0.01);
  float above = max(v.position.z - dot(v.position.xy, stance.zw), 0.0);
  vec2 aside = v.position.xy + shadowRun * above;
  float along = dot(aside, normalize(shadowRun));
  vec3 position = place.xyz + vec3(aside, dot(aside, stance.zw) + light.w * along * along);

  float pixels = place.w * focalLength / distance(place.xyz, eye);
  float strength = light.x * smoothstep(faintest, 1.5 * faintest, pixels);
  shade = Hazed(mix(Lit(max(look_meadow, look_cover), 1.0) * 1.1, Lit(look_meadow, 0.1), strength), Haze(position));

  // Sliding toward the eye changes only its depth, and lifts it over the grass and the bumps.
  float eyeAbove = eye.z - place.z - dot(eye.xy - place.xy, stance.zw);
  position = mix(position, eye, grassTop / max(eyeAbove, 1.5));
#else
  vec3 position = place.xyz + v.position;
  shade = vec3(0.0);
#endif
  gl_Position = viewProjection * vec4(position, 1.0);
}
