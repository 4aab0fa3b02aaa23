// Two triangles that cover the viewport. `uv` runs from `part.xy` to `part.zw` across it.
uniform vec4 part = vec4(0.0, 0.0, 1.0, 1.0);

out vec2 uv;

void main() {
  int index = int[](0, 1, 2, 2, 1, 3)[gl_VertexID];
  vec2 corner = vec2(index & 1, index >> 1);
  uv = mix(part.xy, part.zw, corner);
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
