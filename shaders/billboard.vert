// The corner of a billboard. BillBoards::AddQuad has already turned it to face the camera.
#include "particle.glsl"

out vec2 uv;
flat out vec4 dark, bright;
flat out vec2 edge;

const vec2 atlasCells = vec2(4.0, 5.0);

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  uv = (vec2(Cell()) + tile.zw) / atlasCells;
  Material material = ParticleMaterial();
  dark = vec4(material.dark, material.hides);
  bright = vec4(material.bright, material.opacity);
  edge = material.edge;
}
