// A billboard too small for its texture to show: a round point of its mean colour.
#include "particle.glsl"

flat out vec4 premultiplied;

const float filled = 0.76;  // the share of its square's width that a sprite fills
const float narrowest = 2.0;  // pixels: a narrower point would flicker, so it grows fainter instead

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  float width = filled * 2.0 * size * focalLength / max(gl_Position.w, 0.1);
  gl_PointSize = max(width, narrowest);

  Material material = ParticleMaterial();
  float peak = clamp(0.6 * material.edge.x + material.edge.y + 0.3, 0.0, 1.2);
  float cover = material.opacity * peak * width * width / (gl_PointSize * gl_PointSize);
  vec3 mean = clamp(mix(material.dark, material.bright, 0.4), 0.1, 1.0);
  premultiplied = vec4(mean, material.hides) * cover;
}
