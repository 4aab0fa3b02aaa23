// Two triangles that cover the viewport. `uv` runs from 0 to 1 across it, less a margin.
uniform vec4 margin;  // left, bottom, right and top

out vec2 uv;

void main() {
  int index = int[](0, 1, 2, 2, 1, 3)[gl_VertexID];
  vec2 corner = vec2(index & 1, index >> 1);
  uv = mix(margin.xy, 1.0 - margin.zw, corner);
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
