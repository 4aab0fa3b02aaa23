// Shows the off-screen target. A bare fetch lets a software rasteriser take its fast path.
uniform sampler2D picture;

in vec2 uv;
out vec4 pixel;

void main() { pixel = texture(picture, uv); }
