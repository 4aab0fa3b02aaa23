// A soft disc. Without a graphics card, a texture here would double the cost of a crowd of them.
flat in vec4 premultiplied;
out vec4 pixel;

void main() {
  vec2 fromMiddle = 2.0 * gl_PointCoord - 1.0;
  pixel = premultiplied * (1.0 - min(dot(fromMiddle, fromMiddle), 1.0));
}
