// A bullet is a sphere that tumbles as it flies.
#include "common.glsl"

layout(location = 0) in vec2 grid;    // longitude and latitude, from 0 to 1
layout(location = 1) in vec4 place;   // centre and radius
layout(location = 2) in vec4 colour;  // and its age

out vec2 uv;
out float facing;
flat out vec3 tint;

void main() {
  vec2 angle = radians(vec2(360.0, 180.0) * grid);
  vec3 normal = vec3(vec2(cos(angle.x), sin(angle.x)) * sin(angle.y), -cos(angle.y));
  gl_Position = viewProjection * vec4(place.xyz + normal * place.w, 1.0);
  uv = grid + vec2(1.5 * colour.a, 0.0);
  facing = dot(normal, normalize(eye - place.xyz));
  tint = colour.rgb;
}
