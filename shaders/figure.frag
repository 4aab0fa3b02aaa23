// A near figure: its skin, on flat faces.
#include "figure_cut_out.glsl"
#include "figure_light.glsl"

out vec4 pixel;

#ifdef DISTANT
in vec3 colour;

void main() { pixel = vec4(colour, 1.0); }
#else
uniform sampler2D skin;
in vec2 uv;
in vec3 fromEye;
flat in vec4 figureHaze;
flat in vec4 flash;
flat in vec3 mood;

void main() {
  // The face's own normal, whatever the model's file says.
  vec3 normal = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
  vec4 albedo = MenaceTint(texture(skin, uv, -0.5), mood.x);
  vec3 toEye = -normalize(fromEye);
  vec3 lit = FigureLit(albedo, normal, toEye, flash.w, flash.rgb);
  pixel = vec4(Hazed(WithAura(lit, normal, toEye, mood.yz), figureHaze), 1.0);
#ifdef CUT_OUT
  CutOut(uv);
#endif
}
#endif
