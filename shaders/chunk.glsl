// Geomorphing: with distance, a chunk's vertex moves onto its parent's triangle.
layout(location = 0) in vec3 own;
layout(location = 1) in vec3 onParent;
layout(location = 2) in vec3 atLast;  // on the border, a corner of that triangle

uniform vec3 focus;  // the eye's place, and its height above the ground
uniform vec2 morphRange;  // the distances at which the morph starts and ends

vec3 ChunkVertex() {
  float range = distance(vec3(own.xy, 0.0), focus);
  float blend = clamp((range - morphRange.x) / (morphRange.y - morphRange.x), 0.0, 1.0);
  return blend < 1.0 ? mix(own, onParent, blend) : atLast;
}
