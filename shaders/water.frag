// A lake: its own colour under a rippled reflection, with bright crests and a line of foam.
// Close by, its bed shows through, under a net of light.
#include "common.glsl"

uniform sampler2D reflectionMap;  // the scene from under the surface: left and right are swapped
uniform vec2 reflectionPart;

in vec4 haze, surface, skyReflection;
in vec3 onScreen;
in float clearness;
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

  float clear = max(clearness, 0.0), net = 0.0;
  if (clear > 0.0) {
    vec2 q = p + 0.22 * vec2(Wave(0.47 * p.y + 0.2 * seconds), Wave(0.41 * p.x - 0.17 * seconds));
    float swell = Wave(dot(q, vec2(0.71, 0.2)) + 0.15 * seconds) + Wave(dot(q, vec2(-0.5, 0.62))) +
                  Wave(dot(q, vec2(0.23, 0.93)) - 0.2 * seconds);
    net = clear * clear * max(1.0 - 4.0 * abs(swell), 0.0);
    colour = mix(colour * (1.0 + 0.05 * clear * swell), vec3(0.92, 1.0, 0.98), 0.4 * net);
  }
  float opacity = 1.0 - clear * 0.7 / (1.0 + 0.35 * max(depth, 0.0));
  pixel = vec4(Hazed(colour, haze), max(opacity + 0.2 * net, foam));
}
