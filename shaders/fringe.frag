// A glow at the picture's edge has no texture.
in vec4 colour;
out vec4 pixel;

void main() { pixel = colour; }
