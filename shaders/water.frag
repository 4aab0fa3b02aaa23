// A lake: its own colour under a rippled reflection, with bright crests and a line of foam.
#include "common.glsl"

uniform sampler2D reflectionMap;  // the scene from under the surface: left and right are swapped
uniform vec2 reflectionPart;

in vec4 haze, surface, skyReflection;
in vec3 onScreen;
out vec4 pixel;

// A smooth wave from -1 to 1, with a period of 1. It is much cheaper than a sine.
float Wave(float phase) {
  float t = abs(fract(phase) - 0.5) * 2.0;
  return t * t * (6.0 - 4.0 * t) - 1.0;
}

void main() {
  vec2 p = surface.xy;
  float depth = surface.z, nearness = surface.w;
  float bend = Wave(dot(p, vec2(0.043, 0.05)) + 0.03 * seconds);
  float gust = Wave(dot(p, vec2(0.11, -0.07)) + 0.3 * bend - 0.05 * seconds);
  float phase = dot(p, vec2(0.1, 0.42)) + 0.45 * bend + 0.25 * gust + 0.22 * seconds;
  float calm = clamp(1.3 - 3.0 * fwidth(phase), 0.0, 1.0);  // waves finer than pixels fade out
  float ripple = Wave(phase) * calm;

  vec3 reflection = skyReflection.rgb;
#ifdef REFLECTIONS
  vec2 uv = vec2(-0.5, 0.5) * onScreen.xy / onScreen.z + 0.5;
  uv += vec2(0.012 * ripple + 0.004 * gust, 0.02 * ripple) * nearness;
  reflection = mix(texture(reflectionMap, clamp(uv, 0.003, 0.997) * reflectionPart).rgb, skyReflection.rgb, 0.2);
#endif
  vec3 body = mix(Lit(look_cover, 0.8), look_water, 0.5 + 0.5 * clamp(depth * 2.5, 0.0, 1.0));
  vec3 colour = mix(body, reflection, skyReflection.a) * (1.0 + 0.035 * ripple);
  float crest = smoothstep(0.8, 0.92, ripple * (0.8 + 0.2 * gust));
  float foam = clamp((0.014 + 0.006 * Wave(0.2 * seconds + 0.5 * gust) - depth) * 300.0, 0.0, 1.0);
  colour = mix(colour, 1.05 * look_glow, max(0.22 * crest, 0.45 * foam));
  pixel = vec4(Hazed(colour, haze), 1.0);
}
