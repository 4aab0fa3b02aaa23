// Bakes the sky dome's texture: clockwise from east, and from the horizon up to the zenith.
#include "common.glsl"

uniform sampler2D clouds;

in vec2 uv;
out vec4 pixel;

const float sunRadius = 0.03;  // radians

void main() {
  float bearing = radians(-360.0 * uv.x), elevation = radians(90.0 * uv.y);
  vec3 direction = vec3(vec2(cos(bearing), sin(bearing)) * cos(elevation), sin(elevation));
  float fromSun = distance(direction, look_toward_sun);
  vec3 colour = mix(SkyColour(direction), look_glow, 0.5 * exp(-45.0 * fromSun * fromSun));
  float disc = 1.0 - smoothstep(0.95 * sunRadius, 1.05 * sunRadius, fromSun);
  colour = mix(colour, vec3(1.0, 0.99, 0.92), max(disc, 0.5 * exp(-22.0 * fromSun)));

  vec4 cloud = texture(clouds, vec2(uv.x, 1.0 - uv.y));
  colour = mix(colour, mix(cloud.rgb, look_glow, 0.55 * Glare(direction)), cloud.a);

  // Half a step of noise hides the bands of eight-bit colour.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  pixel = vec4(colour + dither / 255.0, 1.0);
}
