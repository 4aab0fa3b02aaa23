// A facet of the distant land.
flat in vec3 colour;
in vec4 haze;
out vec4 pixel;

void main() { pixel = vec4(colour * haze.a + haze.rgb, 1.0); }
