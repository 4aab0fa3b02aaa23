// The figures' shadow map, on the presets that have one.
uniform mat4 liveToSun;
uniform sampler2DShadow liveDepths;

// For a vertex shader: where the sun sees a point, from -1 to 1.
vec3 SeenFromSun(vec3 point) { return (liveToSun * vec4(point, 1.0)).xyz; }

// For a fragment shader: 0 in a figure's shadow. Shadows fade out toward the map's edge.
float PastFigures(vec3 seen) {
  float edge = max(max(abs(seen.x), abs(seen.y)), abs(seen.z));
  return max(texture(liveDepths, seen * 0.5 + 0.5), smoothstep(0.85, 1.0, edge));
}
