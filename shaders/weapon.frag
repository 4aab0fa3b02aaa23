// The held weapon's skin. Its alpha is its glow.
uniform sampler2D skin;
in vec2 uv;
flat in vec3 light, sheen;
out vec4 pixel;

void main() {
  vec4 paint = texture(skin, uv);
  pixel = vec4(mix(paint.rgb * light + sheen, paint.rgb, paint.a), 1.0);
}
