// The held weapon's skin. Its alpha is its glow.
uniform sampler2D skin;
in vec2 uv;
flat in vec3 light, sheen;
out vec4 pixel;

void main() {
  vec4 albedo = texture(skin, uv);
  pixel = vec4(mix(albedo.rgb * light + sheen, albedo.rgb, albedo.a), 1.0);
}
