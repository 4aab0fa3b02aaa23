// A tree, a rock or a landmark, lit at its vertices; or a CASTER, as the sun sees it.
#include "common.glsl"

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 cornerNormal;
layout(location = 2) in vec4 vertexColour;  // alpha falls as it glows
layout(location = 3) in vec4 place;  // its foot, and its size
layout(location = 4) in vec4 state;  // its heading, as long as its girth; the top of the shade; a tint

uniform mat4 toSun;

out vec3 colour;

void main() {
  mat2 turn = mat2(state.x, state.y, -state.y, state.x);
  vec3 position = place.xyz + place.w * vec3(turn * corner.xy, corner.z);
#ifdef CASTER
  gl_Position = toSun * vec4(position, 1.0);
  colour = vec3(0.0);
#else
  gl_Position = viewProjection * vec4(position, 1.0);
  vec3 normal = vec3(turn * cornerNormal.xy * inversesqrt(dot(state.xy, state.xy)), cornerNormal.z);
  vec3 albedo = vertexColour.rgb * state.w;
  float unshadowed = 0.15 + 0.85 * smoothstep(-1.5, 1.0, position.z - state.z);
  colour = mix(albedo, Lit(albedo, normal, unshadowed), vertexColour.a);
  colour = Hazed(colour + Flash(position) * (0.7 * albedo + 0.15), Haze(position));
#endif
}
