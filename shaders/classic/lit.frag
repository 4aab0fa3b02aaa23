#version 330 core
// Lambert's law in a low, warm sun, and light from the sky above. A triangle's normal is the cross
// product of two ways in which the place changes from one pixel to the next.
uniform sampler2D image;
uniform vec4 tint;
in vec3 place;
in vec2 uv;
out vec4 colour;

const vec3 toSun = vec3(-0.58, 0.77, 0.26), sun = vec3(0.9, 0.7, 0.4), sky = vec3(0.8, 0.8, 0.86);

void main() {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
  vec3 light = sun * max(dot(normal, toSun), 0.0) + sky * (1.0 + 0.35 * normal.z);
  colour = texture(image, uv) * tint * vec4(light, 1);
}
