// Attempts at `camera`. choice.h tells how they are used.

Mat4 LookAt(const Camera& camera) {
  Vec3 back = camera.eye - camera.lookAt;
  const Vec3 sky = Mistake("z taken for up") ? upward : camera.up;
  if (Mistake("the target taken for a direction")) back = -camera.lookAt;
  if (Mistake("looking down +z")) back = -back;
  if (!Mistake("forward not normalised")) back = normalize(back);
  Vec3 right = Mistake("right not normalised") ? cross(sky, back) : normalize(cross(sky, back));
  const Vec3 up = Mistake("the camera's up used as it is") ? normalize(sky) : cross(back, right);
  if (Mistake("left for right")) right = -right;
  const Mat4 toWorld(Vec4(right, 0), Vec4(up, 0), Vec4(back, 0), Vec4(camera.eye, 1));
  if (Way("the inverse of the camera's frame")) return inverse(toWorld);
  if (Way("in floats")) return inverse(glm::mat4(toWorld));
  if (Mistake("the frame not inverted")) return toWorld;

  Mat4 turn(transpose(glm::dmat3(toWorld)));
  if (Mistake("rows and columns swapped")) turn = transpose(turn);
  const Mat4 move = translate(Mat4(1), Mistake("moved by +eye") ? camera.eye : -camera.eye);
  if (Mistake("no translation")) return turn;
  return Mistake("turned before it is moved") ? move * turn : turn * move;
}

Mat4 Projection(const Camera& camera, double aspect) {
  const double n = Mistake("near at 1 m") ? 1 : 0.1, f = Mistake("far at 1000 m") ? 1000 : 2000;
  double half = Mistake("60 degrees always") ? 30 : camera.fieldOfView / 2;
  if (Mistake("the whole angle for half")) half *= 2;
  double slope = std::tan(Mistake("degrees for radians") ? half : glm::radians(half));
  if (Mistake("tan for its inverse")) slope = 1 / slope;
  if (Mistake("a horizontal field of view")) slope /= aspect;
  if (Mistake("the aspect upside down")) aspect = 1 / aspect;
  if (Mistake("the aspect ignored")) aspect = 1;

  Mat4 m(Mistake("begun from the identity") ? 1 : 0);
  m[0][0] = 1 / (slope * aspect);
  m[1][1] = 1 / slope;
  m[2][2] = (f + n) / (n - f);
  m[3][2] = 2 * f * n / (n - f);
  m[2][3] = Mistake("w = +z") ? 1 : -1;
  if (Mistake("depth from 0 to 1")) m[2][2] = f / (n - f), m[3][2] = f * n / (n - f);
  if (Mistake("transposed")) return transpose(m);
  if (Mistake("negated")) return -m;
  if (Way("a multiple of the usual matrix")) return m * slope;
  if (Way("floats")) return glm::mat4(m);
  return m;
}

static Axes Facing(const Camera& camera) {
  Vec3 forward = glm::normalize(camera.lookAt - camera.eye);
  if (Mistake("the eye taken to be at the origin")) forward = glm::normalize(camera.lookAt);
  if (Mistake("mirrored")) forward = -forward;
  const Vec3 sky = Mistake("z taken for up") ? upward : camera.up;
  if (Way("up first, by Gram-Schmidt")) {
    const Vec3 up = glm::normalize(sky - forward * glm::dot(sky, forward));
    return {glm::cross(forward, up), up};
  }
  Vec3 right = glm::cross(forward, sky);
  if (!Mistake("not normalised")) right = glm::normalize(right);
  if (Mistake("always upright")) return {right, glm::normalize(sky)};
  if (Mistake("upside down")) return {right, glm::cross(forward, right)};
  return {right, glm::cross(right, forward)};
}
