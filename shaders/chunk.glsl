// A vertex of a terrain chunk, which slides onto its parent's triangle as it draws away.
layout(location = 0) in vec3 own;
layout(location = 1) in vec3 onParent;
layout(location = 2) in vec3 atLast;  // on the border, a corner of that triangle

uniform vec3 focus;  // the eye's place, and its height above the ground
uniform vec2 slide;  // the distances at which the sliding starts and ends

vec3 ChunkVertex() {
  float range = distance(vec3(own.xy, 0.0), focus);
  float share = clamp((range - slide.x) / (slide.y - slide.x), 0.0, 1.0);
  return share < 1.0 ? mix(own, onParent, share) : atLast;
}
