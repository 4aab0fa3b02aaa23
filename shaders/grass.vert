// A blade of grass. It sways, turns its width to the camera, and shrinks away with distance.
#include "shadow_map.glsl"
#include "turf.glsl"

layout(location = 0) in vec4 root;    // and the distance at which it is gone
layout(location = 1) in vec4 offset;  // in the world, and across the screen in blade widths
layout(location = 2) in vec4 vertexColour;   // albedo, and how sunlit it is

uniform float share;  // of that distance

out vec3 colour;
#ifdef SHADOW_MAP
out vec3 shaded, lightSpace;
#endif

void main() {
  float range = distance(root.xy, eye.xy);
  float growth = clamp(4.0 - 4.0 * range / (share * root.w), 0.0, 1.0);
  float gust = sin(1.7 * seconds - 0.45 * root.x + sin(0.3 * root.y));
  vec3 lean = offset.xyz + vec3(0.13, 0.05, 0.0) * gust * offset.z;

  // A blade never gets thinner than about two pixels, or it would twinkle.
  float width = 0.016 + 1.1 * range / focalLength;
  vec3 position = root.xyz + growth * (lean + cameraRight * offset.w * width);
  gl_Position = viewProjection * vec4(position, 1.0);

  vec4 haze = GroundHaze(position);
  colour = Hazed(Lit(vertexColour.rgb, vertexColour.a), haze);
#ifdef SHADOW_MAP
  shaded = Hazed(Lit(vertexColour.rgb, 0.0), haze);
  lightSpace = ToLightSpace(root.xyz + 0.3 * growth * lean);
#endif
}
