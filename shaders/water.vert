// A lake: the terrain's own chunks, pressed flat at the water's level.
#include "chunk.glsl"
#include "common.glsl"

uniform float water, clearRange;

out vec4 haze;
out vec4 surface;  // x, y, depth, and how near it is: 1 at the eye, 0 far away
out vec4 skyReflection;   // the sky that it reflects, and how much of it
out vec3 onScreen;
out float clearness;  // 1 at the feet, and 0 from `clearRange` on

void main() {
  vec3 bed = ChunkVertex(), position = vec3(bed.xy, water);
  vec3 reflected = normalize(position - eye) * vec3(1.0, 1.0, -1.0);
  gl_Position = viewProjection * vec4(position, 1.0);
  onScreen = gl_Position.xyw;
  haze = Haze(position);
  haze.rgb += 0.5 * Flash(position);
  surface = vec4(bed.xy, water - bed.z, 25.0 / (25.0 + distance(position, eye)));
  clearness = 1.0 - distance(position, eye) / (0.9 * clearRange);

  // Waves tilt toward the eye, so the water shows the sky from higher up than a mirror would.
  float grazing = 1.0 - clamp(reflected.z, 0.0, 1.0);
  vec3 sky = SkyColour(normalize(reflected + vec3(0.0, 0.0, 0.22)));
  #ifndef REFLECTIONS
  sky = mix(sky, 0.6 * look_fog, 0.7 * (1.0 - smoothstep(0.02, 0.13, reflected.z)));  // the far shore
#endif
  skyReflection = vec4(sky, 0.2 + 0.42 * grazing * grazing * grazing);
}
