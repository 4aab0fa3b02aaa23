#version 330 core
// A tinted texture with no lighting: the sky, the forest, bullets, billboards and the HUD.
uniform sampler2D image;
uniform vec4 tint;
in vec2 uv;
out vec4 colour;

void main() { colour = texture(image, uv) * tint; }
