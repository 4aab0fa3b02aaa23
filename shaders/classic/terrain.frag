#version 330 core
// The colour map is projected from above, with light and haze painted in. It is too coarse to be
// seen from near, so a detail map, mid-grey on average, repeats over it every 6 m.
uniform sampler2D image, detailMap;
in vec3 place;
out vec4 colour;

void main() {
  vec4 paint = texture(image, 0.5 + place.xy / 512.0);  // the map is 512 m wide
  colour = paint * 2.0 * texture(detailMap, place.xy / 6.0);
}
