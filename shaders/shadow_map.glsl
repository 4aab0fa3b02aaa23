// The figures' shadow map, on the presets that have one.
uniform mat4 shadowMatrix;
uniform sampler2DShadow shadowMap;

// For a vertex shader: where the sun sees a point, from -1 to 1.
vec3 ToLightSpace(vec3 point) { return (shadowMatrix * vec4(point, 1.0)).xyz; }

// For a fragment shader: 0 in a figure's shadow. Shadows fade out toward the map's edge.
float SunVisibility(vec3 seen) {
  float edge = max(max(abs(seen.x), abs(seen.y)), abs(seen.z));
  return max(texture(shadowMap, seen * 0.5 + 0.5), smoothstep(0.85, 1.0, edge));
}
