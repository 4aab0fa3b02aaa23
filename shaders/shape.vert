// A sphere or a rigid model, under any affine transform.
#include "figure_light.glsl"

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in mat4 toWorld;
layout(location = 7) in vec4 instanceTint;  // and how much of the sun reaches it

out vec2 uv;
out vec3 normal, fromEye, flash;
out vec4 haze;
flat out vec4 tint;

void main() {
  vec3 position = (toWorld * vec4(vertexPosition, 1.0)).xyz;
  gl_Position = viewProjection * vec4(position, 1.0);

  // Normals go by the inverse transpose. The cofactors give it up to a factor, even for a flat shape.
  mat3 m = mat3(toWorld);
  mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  normal = normalize(cofactors * vertexNormal) * (determinant(m) < 0.0 ? -1.0 : 1.0);
  uv = vertexUv;
  fromEye = position - eye;
  flash = Flash(position);
  haze = FigureHaze(position);
  tint = instanceTint;
}
