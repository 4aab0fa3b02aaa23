// A lake: its own colour under a rippled reflection, with bright crests and a line of foam.
#include "common.glsl"

uniform sampler2D mirrored;  // the scene from under the surface: left and right are swapped
uniform vec2 mirroredPart;

in vec4 haze, surface, mirror;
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
  float phase = dot(p, vec2(0.06, 0.27)) + 0.33 * bend + 0.16 * gust + 0.16 * seconds;
  float calm = clamp(1.3 - 3.0 * fwidth(phase), 0.0, 1.0);  // waves finer than pixels fade out
  float ripple = Wave(phase) * calm;

  vec3 reflection = mirror.rgb;
#ifdef REFLECTIONS
  vec2 uv = vec2(-0.5, 0.5) * onScreen.xy / onScreen.z + 0.5;
  uv += vec2(0.012 * ripple + 0.004 * gust, 0.02 * ripple) * nearness;
  reflection = mix(texture(mirrored, clamp(uv, 0.003, 0.997) * mirroredPart).rgb, mirror.rgb, 0.2);
#endif
  vec3 body = mix(Lit(look_cover, 0.8), look_water, 0.35 + 0.65 * clamp(depth * 1.6, 0.0, 1.0));
  vec3 colour = mix(body, reflection, mirror.a + 0.05 * ripple);
  float crest = smoothstep(0.86, 0.95, ripple * (0.8 + 0.2 * gust));
  float foam = clamp((0.045 + 0.015 * Wave(0.2 * seconds + 0.5 * gust) - depth) * 90.0, 0.0, 1.0);
  colour = mix(colour, 1.05 * look_glow, max(0.3 * crest, 0.55 * foam));
  pixel = vec4(Hazed(colour, haze), 1.0);
}
