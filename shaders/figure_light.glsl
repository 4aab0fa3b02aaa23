// Light on figures and the held weapon. It is kinder than the land's: the shade is paler, a fill
// light models the forms, and a rim parts the silhouette from what is behind it.
#include "common.glsl"

// The alpha of `albedo` is its glow. `toEye` is a unit vector.
vec3 FigureLit(vec4 albedo, vec3 normal, vec3 toEye, float sunlight, vec3 flash) {
  vec3 fill = normalize(toEye + 0.7 * look_toward_sun + vec3(0.0, 0.0, 0.8));
  vec3 shade = mix(look_shade, vec3(1.0, 0.94, 0.92), 0.6) * (0.78 + 0.12 * normal.z) +
               0.46 * look_glow * max(dot(normal, fill), 0.0);
  float sunlit = sunlight * smoothstep(0.0, 0.7, dot(normal, look_toward_sun));
  vec3 colour = albedo.rgb * (mix(shade, 1.3 * look_sun, 0.85 * sunlit) + flash) +
                0.08 * look_shade;

  float grazing = 1.0 - abs(dot(normal, toEye));
  float sunward = clamp(0.3 + dot(normal, look_toward_sun) + 0.3 * normal.z, 0.0, 1.0);
  colour += mix(look_sky, look_glow, sunlight) * (0.34 * grazing * grazing * sunward);
  return mix(colour, albedo.rgb, albedo.a);
}

// Over a creature's lit colour: a pale rim that parts it from trees and rock, ice (aura.x) when it
// is frozen, and fire (aura.y) as it rears. The ice is deep blue or bright, and seldom between, so
// that it shows against snow in the sun and in the shade.
vec3 WithAura(vec3 colour, vec3 normal, vec3 toEye, vec2 aura) {
  float grazing = 1.0 - abs(dot(normal, toEye)), rim = grazing * grazing;
  float tone = dot(colour, vec3(0.4)) + 0.45 * rim + 0.2 * normal.z - 0.12;
  vec3 ice = mix(vec3(0.02, 0.11, 0.55), vec3(0.62, 1.0, 1.0), smoothstep(0.06, 0.85, tone));
  colour = mix(colour, vec3(1.0, 0.94, 0.85), 0.5 * rim * rim);
  colour += vec3(1.0, 0.42, 0.06) * (aura.y * (0.25 + 1.3 * grazing));
  return mix(colour, ice, 0.88 * aura.x);
}

// Figures take only part of the haze, so that they stand out from the land behind them.
vec4 FigureHaze(vec3 point) { return mix(vec4(0.0, 0.0, 0.0, 1.0), Haze(point), 0.6); }

// The haze that a wound puts over a figure: white, or red on a land so pale that white would vanish.
vec4 WoundFlash() {
  float pale = smoothstep(0.6, 0.85, min(look_meadow.r, look_meadow.b));
  return mix(vec4(1.0, 0.92, 0.8, 0.3), vec4(0.97, 0.14, 0.05, 0.4), pale);
}

// Afraid, what glows on a figure goes dull and cold. About to strike, it is white hot.
vec4 MenaceTint(vec4 albedo, float menace) {
  vec3 tint = menace < 0.0 ? vec3(0.35, 0.5, 0.7) : albedo.rgb * (1.0 + 0.12 * menace * menace);
  return vec4(mix(albedo.rgb, tint, albedo.a), albedo.a);
}
