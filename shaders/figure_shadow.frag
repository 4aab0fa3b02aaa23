// A shadow is one flat colour.
#include "figure_cut_out.glsl"

flat in vec3 shade;
out vec4 pixel;
#ifdef CUT_OUT
in vec2 uv;
#endif

void main() {
  pixel = vec4(shade, 1.0);
#ifdef CUT_OUT
  CutOut(uv);
#endif
}
