// A facet of the distant land: one colour, under haze that varies smoothly.
#include "common.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertexColour;  // albedo, and how sunlit it is

flat out vec3 colour;
out vec4 haze;

const vec3 alpenglow = vec3(1.34, 1.0, 0.86);  // a low sun is reddest on the heights

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  float glow = vertexColour.a * smoothstep(40.0, 200.0, position.z - lowland);
  colour = Lit(vertexColour.rgb, vertexColour.a) * mix(vec3(1.0), alpenglow, glow);
  haze = Haze(position);
}
