// Bakes the light map that is projected on the ground. Its channels are not colours:
//   r  sun         the shadow's edge lies at 0.5
//   g  material    0.5 is open ground; rock begins at 0.75, and cover at 0.25
//   b  tone        0 meadow, 0.5 moss, 1 woods
//   a  brightness  of hollows, bumps and slopes
in vec2 uv;
out vec4 baked;

uniform sampler2D terrainGrid;  // height, top of the hills' shadow, rise, woods
uniform vec2 gridOrigin, gridSize, slopeReach, zone;
uniform sampler2DShadow propDepths;
uniform mat4 toSun;
uniform float water;

vec2 Gradient(ivec2 corner) {
  uint bits = uint(corner.x) * 0x85ebca6bu ^ uint(corner.y) * 0xc2b2ae35u;
  bits = (bits ^ (bits >> 15)) * 0x27d4eb2fu;
  return vec2(int(bits >> 24), int((bits >> 16) & 255u)) / 127.5 - 1.0;
}

float Noise(vec2 p) {
  ivec2 corner = ivec2(floor(p));
  vec2 f = fract(p), ease = f * f * (3.0 - 2.0 * f);
  float south = mix(dot(Gradient(corner), f), dot(Gradient(corner + ivec2(1, 0)), f - vec2(1, 0)), ease.x);
  float north = mix(dot(Gradient(corner + ivec2(0, 1)), f - vec2(0, 1)), dot(Gradient(corner + 1), f - 1.0), ease.x);
  return 1.8 * mix(south, north, ease.y);
}

vec4 Grid(vec2 uv) { return textureLod(terrainGrid, uv, 0.0); }

vec4 Terrain(vec2 place) {
  vec2 uv = (place - gridOrigin) / gridSize;
#ifdef GL_ES  // WebGL does not filter floats
  vec2 size = vec2(textureSize(terrainGrid, 0)), cell = uv * size - 0.5, t = fract(cell);
  vec2 low = (floor(cell) + 0.5) / size, high = low + 1.0 / size;
  vec4 a = Grid(low), b = Grid(vec2(high.x, low.y)), c = Grid(vec2(low.x, high.y)), d = Grid(high);
  return mix(mix(a, b, t.x), mix(c, d, t.x), t.y);
#else
  return Grid(uv);
#endif
}

// Two filtered taps along the shadow soften the map's steps.
float PropVisibility(vec3 point) {
  vec3 seen = (toSun * vec4(point, 1.0)).xyz * 0.5 + 0.5;
  vec3 aside = vec3(0.45 / vec2(textureSize(propDepths, 0)), 0.0);
  if (clamp(seen, 0.0, 1.0) != seen) return 1.0;
  return 0.5 * (texture(propDepths, seen + aside) + texture(propDepths, seen - aside));
}

// How far within a trail this place is, in metres. Trails wind east and north across the land.
float WithinTrail(vec2 p, float ragged) {
  float northward = p.x - 13.0 - 0.3 * p.y - 21.0 * sin(p.y / 47.0 + 0.3) - 3.5 * sin(p.y / 8.7);
  float eastward = p.y + 8.0 + 0.35 * p.x - 17.0 * sin(p.x / 41.0 + 4.0) - 3.0 * sin(p.x / 10.3);
  vec2 away = abs(mod(vec2(northward, eastward) + 260.0, 520.0) - 260.0) * vec2(0.8, 1.15);
  return look_trails * (1.0 + 0.4 * ragged) - min(away.x, away.y);
}

void main() {
  vec2 place = (uv * 2.0 - 1.0) * zone;
  vec4 here = Terrain(place);
  vec2 east = vec2(slopeReach.x, 0.0), north = vec2(0.0, slopeReach.y);
  vec2 slope = vec2(Terrain(place + east).x - Terrain(place - east).x,
                    Terrain(place + north).x - Terrain(place - north).x) / (2.0 * slopeReach);
  vec2 turned = mat2(0.8, 0.6, -0.6, 0.8) * place;
  float broad = Noise(place / 23.0), middling = Noise(turned / 8.0), fine = Noise(turned / vec2(3.4, 2.1));
  float steepness = 1.0 - inversesqrt(1.0 + dot(slope, slope));
  vec3 normal = normalize(vec3(-slope + look_drifts * (fine + 0.5 * middling) * look_toward_sun.xy, 1.0));
  float incidence = dot(normal, look_toward_sun);

  float hillVisibility = 0.6 + 1.2 * (here.x - here.y);
  float sun = min(min(hillVisibility, 0.5 + 7.0 * (incidence - 0.03)), PropVisibility(vec3(place, here.x)));

  float rock = 3.0 * (steepness - 1.0 + cos(radians(look_rock_slope)) + 0.03 * middling + 0.02 * fine) +
               0.9 * smoothstep(0.7, 1.5, here.x / (look_tree_line + 1.0));
  float cover = 0.8 * (water + 0.45 + 0.2 * middling - here.x);
  if (look_trails > 0.0) cover = max(cover, 0.42 * WithinTrail(place, fine) - 2.0 * steepness);
  if (look_patches > 0.0) {
    float patchy = 0.7 * broad + 0.4 * middling + 0.1 * fine - 0.15 * here.z;
    cover = max(cover, 1.6 * (patchy - 0.62 + 1.2 * look_patches) - 25.0 * steepness);
  }
  float material = 0.5 + 0.5 * (clamp(rock + 0.5, 0.0, 1.0) - clamp(min(cover, -rock) + 0.5, 0.0, 1.0));

  // Patches with definite edges keep a bare hill from blurring at a distance.
  float lushness = 0.55 * broad + 0.3 * middling + 0.08 * fine - 0.12 * here.z + 1.2 * steepness + 0.04;
  float tone = 0.03 + 0.27 * smoothstep(-0.5, 0.5, lushness) + 0.12 * smoothstep(0.1, 0.14, lushness) +
               0.08 * smoothstep(-0.24, -0.2, lushness);
  tone = mix(tone, 1.0, smoothstep(0.05, 0.8, here.w));

  float ledges = sin(here.x * 2.3 + 2.0 * middling) + 0.6 * sin(here.x * 0.7) + 1.5 * fine;
  float brightness = 0.7 + clamp(0.025 * here.z, -0.14, 0.05) +
                     0.55 * clamp(incidence - look_toward_sun.z, -0.14, 0.16) +
                     smoothstep(-0.1, 0.1, rock) * (0.1 * clamp(5.0 * ledges, -1.0, 1.0) - 0.04);
  baked = vec4(sun, material, tone, brightness);
}
