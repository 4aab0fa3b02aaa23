// A molten ball under a cracked crust. The pattern says how hot each spot is.
uniform sampler2D pattern;
in vec2 uv;
in float facing;
flat in vec3 tint;
out vec4 pixel;

void main() {
  float heat = texture(pattern, uv).r * (0.6 + 0.6 * facing);
  pixel = vec4(tint * (0.3 + 1.5 * heat) + 0.45 * heat * heat * heat, 1.0);
}
