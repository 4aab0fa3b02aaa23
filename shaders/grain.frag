// Packs the detail map's grain as grain.glsl reads it.
uniform sampler2D detail;

out vec4 pixel;

void main() {
  float side = exp2(floor(log2(gl_FragCoord.x)));
  float level = log2(float(textureSize(detail, 0).x) / side);
  for (int n = 0; n < 4; ++n) {
    pixel[n] = textureLod(detail, (gl_FragCoord.xy + vec2(n % 2, n / 2)) / side, level).g;
  }
}
