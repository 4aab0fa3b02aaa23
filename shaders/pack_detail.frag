// Packs the detail map's green channel as packed_detail.glsl reads it.
uniform sampler2D detailMap;

out vec4 pixel;

void main() {
  float side = exp2(floor(log2(gl_FragCoord.x)));
  float level = log2(float(textureSize(detailMap, 0).x) / side);
  vec4 corners;
  for (int n = 0; n < 4; ++n) {
    corners[n] = textureLod(detailMap, (gl_FragCoord.xy + vec2(n % 2, n / 2)) / side, level).g;
  }
  pixel = corners;
}
