// A corner of a line's ribbon. A line has no surface to light, so it keeps its own colour.
#include "figure_light.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 lineColour;

out vec3 colour;

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  colour = Hazed(lineColour, FigureHaze(position));
}
