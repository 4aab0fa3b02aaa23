// The corner of a billboard. BillBoards::AddQuad has already turned it to face the camera.
#include "particle.glsl"

out vec2 uv;
flat out vec4 dark, bright;
flat out vec2 edge;

const vec2 atlasCells = vec2(4.0, 5.0);

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  uv = (vec2(Cell()) + tile.zw) / atlasCells;
  Paint paint = ParticlePaint();
  dark = vec4(paint.dark, paint.hides);
  bright = vec4(paint.bright, paint.opacity);
  edge = paint.edge;
}
