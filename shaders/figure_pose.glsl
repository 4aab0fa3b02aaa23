// A figure's vertex, posed and stood on the ground. The instance is a FigureInstance.
#include "common.glsl"
#include "morph.glsl"

layout(location = 0) in float vertexIndex;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColour;
layout(location = 3) in vec4 place;
layout(location = 4) in vec4 stance;
layout(location = 5) in vec4 keys;
layout(location = 6) in vec4 lastKeys;
layout(location = 7) in vec4 light;
layout(location = 8) in vec2 aura;

vec2 Turned(vec2 v, vec2 heading) { return heading * v.x + vec2(-heading.y, heading.x) * v.y; }

// Its position is in metres from the feet.
Vertex Posed() {
  int index = int(vertexIndex);
#ifdef DISTANT
  // Two fetches for four: while it changes clip, a distant figure blends one frame of each.
  Vertex v = Morph(index, keys.w < 1.0 ? vec3(lastKeys.x, keys.x, keys.w) : keys.xyz);
#else
  Vertex v = Mix(Morph(index, lastKeys.xyz), Morph(index, keys.xyz), keys.w);
#endif
  vec2 toppled = vec2(cos(lastKeys.w), sin(lastKeys.w));
  v.position.yz = Turned(v.position.yz, toppled);
  v.position.xy = Turned(v.position.xy, stance.xy);
  v.normal.xy = Turned(v.normal.xy, stance.xy);
  v.position.z += dot(v.position.xy, stance.zw);  // sheared, so that all its feet meet a slope
  v.position *= place.w;
  return v;
}

// How far to swell it so that thin limbs stay a pixel wide: nothing close by, more with distance.
float Swell() {
  return clamp(0.3 * distance(place.xyz, eye) / focalLength - 0.006, 0.0, 0.015 * place.w);
}
