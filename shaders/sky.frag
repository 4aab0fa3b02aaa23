// The sky dome: one fetch from its panorama, or the WIRES of its triangles.
uniform sampler2D panorama;

in vec2 uv;
out vec4 pixel;

void main() {
#ifdef WIRES
  pixel = vec4(0.08, 0.1, 0.18, 1.0);
#else
  pixel = texture(panorama, uv);
#endif
}
