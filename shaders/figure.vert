// Enemies and pickups. A DISTANT one is lit here, at its vertices, and needs no skin.
#include "figure_light.glsl"
#include "figure_pose.glsl"

#ifdef DISTANT
out vec3 colour;
#else
out vec2 uv;
out vec3 fromEye;
flat out vec4 figureHaze;   // haze, and the flash of a wound
flat out vec4 flash;  // the light of explosions, and the sun's share
flat out vec3 mood;  // menace, and the aura
#endif

void main() {
  Vertex v = Posed();
  vec3 position = place.xyz + v.position + v.normal * Swell();
  gl_Position = viewProjection * vec4(position, 1.0);

  vec4 haze = mix(FigureHaze(place.xyz), WoundFlash(), 0.7 * light.y);
#ifdef DISTANT
  vec3 toEye = normalize(eye - position);
  vec3 normal = normalize(v.normal + 0.4 * toEye);
  vec3 lit = FigureLit(MenaceTint(vertexColour, light.z), normal, toEye, light.x, Flash(position));
  colour = Hazed(WithAura(lit, normal, toEye, aura), haze);
#else
  uv = vertexUv;
  fromEye = position - eye;
  figureHaze = haze;
  flash = vec4(Flash(position), light.x);
  mood = vec3(light.z, aura);
#endif
}
