// What every shader shares: the frame, the sun and the shade, flashes, and the haze.
// Colours mix in display space. The `look_` constants are the keys of the level's [look].

layout(std140) uniform Frame {
  mat4 viewProjection;
  vec3 eye;
  float seconds;
  vec3 cameraRight;
  float focalLength;  // pixels to a metre, one metre away
  vec3 cameraUp;
  float lowland;   // the z at which the haze is thickest
  vec4 lights[4];  // position, and 1 / reach
  vec4 lightBrightness;
};

// `sunlit` runs from 0, in the shade, to 1. Shade is a colour of its own, never just darker.
vec3 Lit(vec3 albedo, float sunlit) {
  return albedo * mix(1.22 * look_shade, 1.08 * look_sun, sunlit) +
         0.09 * look_shade * (1.0 - sunlit);
}

// The same for a surface with a normal: the sky lights its top, and the ground its sides.
vec3 Lit(vec3 albedo, vec3 normal, float unshadowed) {
  float sunlit = unshadowed * smoothstep(-0.05, 0.4, dot(normal, look_toward_sun));
  vec3 ambient =
      look_shade * (1.0 + 0.25 * normal.z + 0.2 * dot(normal.xy, look_toward_sun.yx * vec2(1, -1))) +
      0.17 * look_meadow * (1.0 - normal.z * normal.z);
  return albedo * mix(ambient, 1.08 * look_sun, sunlit) + 0.07 * look_shade * (1.0 - sunlit);
}

// The light that explosions throw on a point. Multiply it by the albedo, and add it.
vec3 Flash(vec3 point) {
  float sum = 0.0;
  for (int i = 0; i < 4; ++i) {
    float nearness = max(1.0 - distance(point, lights[i].xyz) * lights[i].w, 0.0);
    sum += lightBrightness[i] * nearness * nearness;
  }
  return vec3(1.3, 0.65, 0.16) * min(sum, 1.5);
}

// How nearly a direction is the sun's, from 0 to 1.
float Glare(vec3 direction) {
  float c = max(dot(direction, look_toward_sun), 0.0), c2 = c * c;
  return c2 * c2 * c2 * c;
}

// The clear sky. The thickest haze has the same colour, so far land melts into it.
vec3 SkyColour(vec3 direction) {
  vec3 colour = mix(look_horizon, look_sky, smoothstep(0.03, 0.36, direction.z));
  colour = mix(colour, look_zenith, smoothstep(0.2, 0.66, direction.z));
  return mix(colour, look_glow, 0.8 * Glare(direction) * (1.0 - max(direction.z, 0.0)));
}

// The air between the eye and a point, as the light that it adds (rgb) and the share that it lets
// through (a). Work it out for each vertex, and apply it with Hazed.
vec4 Haze(vec3 point) {
  float range = distance(point, eye);
  vec3 direction = (point - eye) / max(range, 0.001);
  float glare = Glare(direction);
  float density = 0.66 + 1.15 * exp(-max(point.z - lowland, 0.0) / 65.0);
  float through = exp(-range / look_haze * density);
  through *= 1.0 - 0.25 * glare * smoothstep(5.0, 120.0, range);
  float hidden = 1.0 - through;
  vec3 air = mix(look_fog, SkyColour(direction), min(hidden * hidden + 0.5 * glare, 1.0));
  return vec4(air * hidden, through);
}

vec3 Hazed(vec3 colour, vec4 haze) { return colour * haze.a + haze.rgb; }
