// Keyframe morphing: a vertex lies on the line between its places in two keyframes.

uniform sampler2D keyframes;  // every vertex of frame 0, then of frame 1... in rows of 4096
uniform int vertexCount;

struct Vertex {
  vec3 position, normal;
};

Vertex Fetch(int vertex, int frame) {
  int index = frame * vertexCount + vertex;
  vec4 texel = texelFetch(keyframes, ivec2(index & 4095, index >> 12), 0);
  ivec3 bytes = (ivec3(texel.w) >> ivec3(16, 8, 0)) & 255;  // the normal is packed in w
  return Vertex(texel.xyz, vec3(bytes - 128) / 127.0);
}

Vertex Mix(Vertex from, Vertex to, float blend) {
  return Vertex(mix(from.position, to.position, blend), mix(from.normal, to.normal, blend));
}

// `keys` is what PickKeyframes gave: from, to and blend.
Vertex Morph(int vertex, vec3 keys) {
  return Mix(Fetch(vertex, int(keys.x)), Fetch(vertex, int(keys.y)), keys.z);
}
