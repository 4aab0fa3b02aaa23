// The holes in a skin. Only a model that has some is drawn with CUT_OUT.
#ifdef CUT_OUT
uniform sampler2D cutOut;

void CutOut(vec2 uv) {
  if (texture(cutOut, uv, -1.0).a < 0.5) discard;
}
#endif
