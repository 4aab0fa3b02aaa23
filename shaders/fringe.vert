// A glow along the picture's left or right edge, which fades toward the middle.
uniform vec2 span;  // its outer and its inner x
uniform vec4 tint;  // at the edge, premultiplied

out vec4 colour;

void main() {
  int index = int[](0, 1, 2, 2, 1, 3)[gl_VertexID];
  bool inner = (index & 1) == 1;
  colour = inner ? vec4(0.0) : tint;
  gl_Position = vec4(inner ? span.y : span.x, float(index & 2) - 1.0, 0.0, 1.0);
}
