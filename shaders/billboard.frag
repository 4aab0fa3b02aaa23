// The atlas holds no colours: red is a sprite's density and green its tone.
uniform sampler2D atlas;
in vec2 uv;
flat in vec4 dark, bright;  // with how much it hides, and its opacity
flat in vec2 edge;
out vec4 pixel;

const vec3 soot = vec3(0.16, 0.13, 0.16);

void main() {
  vec2 texel = texture(atlas, uv).rg;
  float cover = clamp(texel.r * edge.x + edge.y, 0.0, 1.0) * bright.a;
  pixel = vec4(clamp(mix(dark.rgb, bright.rgb, texel.g), soot, vec3(1.0)), dark.a) * cover;
}
