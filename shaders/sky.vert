// The sky dome. It is a set of directions: with w = 0 the camera's place drops out, and with z = w
// it lies behind everything. A lecture may shrink it to a thing that stands in the world.
#include "common.glsl"

layout(location = 0) in vec3 direction;
layout(location = 1) in vec2 cornerUv;

uniform vec4 dome;  // centre and radius; a radius of 0 for the real sky

out vec2 uv;

void main() {
  uv = cornerUv;
  if (dome.w == 0.0) {
    gl_Position = (viewProjection * vec4(direction, 0.0)).xyww;
  } else {
    gl_Position = viewProjection * vec4(dome.xyz + dome.w * direction, 1.0);
#ifdef WIRES
    gl_Position.z -= 0.001;  // just in front of their own faces
#endif
  }
}
