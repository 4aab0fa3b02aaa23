// The detail map on plain ground, for a software rasteriser. That pays for each texel that it
// reads, and bilinear filtering reads four; so each texel here holds one channel of four
// neighbours. The mipmap with n texels a side starts at column n.
const float finestDetail = 512.0;

float PackedDetail(sampler2D packedDetail, vec2 uv) {
  // The power of two that gives about two texels a pixel: negate the exponent, and drop the rest.
  vec2 footprint = max(abs(dFdx(uv)), abs(dFdy(uv)));
  int exponent = (0x7fe00000 - floatBitsToInt(max(footprint.x, footprint.y))) & 0x7f800000;
  float side = min(intBitsToFloat(exponent), finestDetail);

  vec2 place = fract(uv) * side, weights = fract(place);
  vec4 corners = texelFetch(packedDetail, ivec2(place.x + side, place.y), 0);
  vec2 sides = mix(corners.xy, corners.zw, weights.y);
  return mix(sides.x, sides.y, weights.x);
}
