// The atlas holds fields, not colours: red is a sprite's density and green its tone.
uniform sampler2D atlas;
in vec2 cell;
flat in vec4 dark, bright;
flat in vec2 edge;
out vec4 pixel;

const vec2 cells = vec2(4.0, 5.0);
const vec3 soot = vec3(0.16, 0.13, 0.16);

void main() {
#ifdef POINT
  vec2 field = texture(atlas, (cell + gl_PointCoord) / cells).rg;
#else
  vec2 field = texture(atlas, cell / cells).rg;
#endif
  float cover = clamp(field.r * edge.x + edge.y, 0.0, 1.0) * bright.a;
  vec3 colour = clamp(mix(dark.rgb, bright.rgb, field.g), soot, vec3(1.0));
  pixel = vec4(colour, dark.a) * cover;
}
