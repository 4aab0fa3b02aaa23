// Light on figures and the held weapon. It is kinder than the land's: the shade is paler, a fill
// light models the forms, and a rim parts the silhouette from what is behind it.
#include "common.glsl"

// The alpha of `paint` is its glow. `toEye` is a unit vector.
vec3 FigureLit(vec4 paint, vec3 normal, vec3 toEye, float sunlight, vec3 flash) {
  vec3 fill = normalize(toEye + 0.7 * look_toward_sun + vec3(0.0, 0.0, 0.8));
  vec3 shade = mix(look_shade, vec3(1.0, 0.94, 0.92), 0.6) * (0.78 + 0.12 * normal.z) +
               0.46 * look_glow * max(dot(normal, fill), 0.0);
  float sunlit = sunlight * smoothstep(0.0, 0.7, dot(normal, look_toward_sun));
  vec3 colour = paint.rgb * (mix(shade, 1.3 * look_sun, 0.85 * sunlit) + flash) +
                0.08 * look_shade;

  float grazing = 1.0 - abs(dot(normal, toEye));
  float sunward = clamp(0.3 + dot(normal, look_toward_sun) + 0.3 * normal.z, 0.0, 1.0);
  colour += mix(look_sky, look_glow, sunlight) * (0.34 * grazing * grazing * sunward);
  return mix(colour, paint.rgb, paint.a);
}

// Afraid, what glows on a figure goes dull and cold. About to strike, it is white hot.
vec4 Mood(vec4 paint, float menace) {
  vec3 mood = menace < 0.0 ? vec3(0.35, 0.5, 0.7) : paint.rgb * (1.0 + 0.12 * menace * menace);
  return vec4(mix(paint.rgb, mood, paint.a), paint.a);
}
