// Shows the depth buffer: black is near and white is far. Nearly all its values lie just below 1,
// so the greys go by the logarithm of what is left, which is in proportion to 1 / distance.
uniform sampler2D picture;

in vec2 uv;
out vec4 pixel;

void main() {
  float left = max(1.0 - texture(picture, uv).r, 1e-6);
  pixel = vec4(vec3((-log2(left) - 3.0) / 9.0), 1.0);
}
