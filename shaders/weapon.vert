// The held weapon. Its faces are flat, so all its light is worked out here.
#include "figure_light.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 vertexUv;

uniform mat4 toClip, turn;
uniform float sunlight;
out vec2 uv;
flat out vec3 light, sheen;

void main() {
  gl_Position = toClip * vec4(position, 1.0);
  uv = vertexUv;
  vec3 world = (turn * vec4(position, 1.0)).xyz;
  vec3 n = mat3(turn) * normal, toEye = normalize(eye - world);
  vec3 rim = FigureLit(vec4(0.0), n, toEye, sunlight, vec3(0.0));
  light = FigureLit(vec4(1.0, 1.0, 1.0, 0.0), n, toEye, sunlight, 0.6 * Flash(world)) - rim;
  sheen = 0.3 * rim + 0.2 * look_glow * sunlight * Glare(reflect(-toEye, n));
}
