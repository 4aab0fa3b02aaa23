#version 330 core
// The one vertex shader. It morphs: a vertex lies between its places in two keyframes. A mesh that
// stands still has the same place in both.
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec2 vertexUv;
uniform float blend;
uniform mat4 toWorld, toClip;
uniform vec4 uvBox;  // the part of the texture to use: its corner, and its size
out vec3 place;
out vec2 uv;

void main() {
  place = vec3(toWorld * vec4(mix(from, to, blend), 1));
  uv = uvBox.xy + vertexUv * uvBox.zw;
  gl_Position = toClip * vec4(place, 1);
}
