// A sphere or a rigid model, lit as the figures are. The alpha of its skin is its glow.
#include "figure_light.glsl"

uniform sampler2D skin;
in vec2 uv;
in vec3 normal, fromEye, flash;
in vec4 haze;
flat in vec4 tint;
out vec4 pixel;

void main() {
  vec4 albedo = texture(skin, uv) * vec4(tint.rgb, 1.0);
  vec3 colour = FigureLit(albedo, normalize(normal), -normalize(fromEye), tint.a, flash);
  pixel = vec4(Hazed(colour, haze), 1.0);
}
