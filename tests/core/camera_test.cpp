// The classic program's two matrices, judged by where they take points.
#include "classic/camera.h"

#include "cameras.h"

namespace {

void CheckInEyeSpace(const Camera& camera, Vec3 point, Vec3 expected) {
  INFO(Describe(camera));
  CheckVector("in its space the point " + Coordinates(point), LookAt(camera) * Vec4(point, 1),
              Vec4(expected, 1));
}

Vec4 InClipSpace(double fieldOfView, double aspect, Vec3 point) {
  return Projection({.fieldOfView = fieldOfView}, aspect) * Vec4(point, 1);
}

void CheckOnScreen(double fieldOfView, double aspect, Vec3 point, Vec2 expected) {
  INFO("with a field of view of " << fieldOfView << " degrees and an aspect of " << aspect);
  const Vec4 clip = InClipSpace(fieldOfView, aspect, point);
  CheckVector("(x / w, y / w) of " + Coordinates(point), Vec2(clip) / clip.w, expected);
}

}  // namespace

TEST_CASE("The eye goes to the origin, and what it looks at onto -z", "[camera][lookat]") {
  const Camera camera{.eye{3, 4, 5}, .lookAt{5, 7, 11}};
  CheckInEyeSpace(camera, camera.eye, {0, 0, 0});
  CheckInEyeSpace(camera, camera.lookAt, {0, 0, -7});
}

TEST_CASE("To one who looks north, east is right and the sky is up", "[camera][lookat]") {
  const Camera north{.eye{0, 0, 0}, .lookAt{0, 1, 0}};
  CheckInEyeSpace(north, {1, 0, 0}, {1, 0, 0});
  CheckInEyeSpace(north, {0, 0, 1}, {0, 1, 0});
  const Camera west{.eye{10, 20, 2}, .lookAt{4, 20, 2}};
  CheckInEyeSpace(west, {5, 23, 3}, {3, 1, -5});
}

TEST_CASE("A camera that looks up or down keeps the horizon level", "[camera][lookat]") {
  const Camera camera{.eye{0, 0, 3}, .lookAt{0, 4, 0}};  // down the slope of a 3-4-5 triangle
  CheckInEyeSpace(camera, {2, 4, 0}, {2, 0, -5});
  CheckInEyeSpace(camera, {0, 5, 3}, {0, 3, -4});
  CheckInEyeSpace(camera, {0, 0, 8}, {0, 4, 3});
}

TEST_CASE("The picture's top is toward the camera's up, of any length", "[camera][lookat]") {
  const Camera onItsSide{.eye{0, 0, 0}, .lookAt{0, 1, 0}, .up{3, 0, 0}};
  CheckInEyeSpace(onItsSide, {2, 5, 1}, {-1, 2, -5});
  const Camera overhead{.eye{0, 0, 9}, .lookAt{0, 0, 0}, .up{0, 2, 1}};
  CheckInEyeSpace(overhead, {1, 2, 0}, {1, 2, -9});
}

TEST_CASE("The view neither stretches the world nor mirrors it", "[camera][lookat]") {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const Camera camera = AnyCamera(random);
    CheckInEyeSpace(camera, camera.lookAt, {0, 0, -distance(camera.eye, camera.lookAt)});
    INFO(Describe(camera));
    const Vec3 way = random.Around(Vec3(0), Vec3(1));
    REQUIRE(length(LookAt(camera) * Vec4(way, 0)) == Approx(length(way)).margin(1e-4));
    REQUIRE(determinant(LookAt(camera)) == Approx(1).margin(1e-4));
  }
}

TEST_CASE("What is twice as far looks half as large", "[camera][projection]") {
  CheckOnScreen(90, 1, {0, 0, -5}, {0, 0});
  CheckOnScreen(90, 1, {2, -4, -5}, {0.4, -0.8});
  CheckOnScreen(90, 1, {2, -4, -10}, {0.2, -0.4});
}

TEST_CASE("The field of view spans the window from bottom to top", "[camera][projection]") {
  for (const double fieldOfView : {20, 60, 110}) {
    const Vec2 edge = 7.0 * Heading(fieldOfView / 2);
    CheckOnScreen(fieldOfView, 1, {0, edge.y, -edge.x}, {0, 1});
    CheckOnScreen(fieldOfView, 1.5, {0, -edge.y, -edge.x}, {0, -1});
  }
}

TEST_CASE("A wider window shows more to each side", "[camera][projection]") {
  CheckOnScreen(90, 2, {6, 3, -3}, {1, 1});
  CheckOnScreen(90, 0.5, {-1, 1, -4}, {-0.5, 0.25});
}

TEST_CASE("Depth runs from -1 at 0.1 m to 1 at 2000 m", "[camera][projection]") {
  const Vec4 nearest = InClipSpace(60, 1.5, {0, 0, -0.1});
  const Vec4 farthest = InClipSpace(60, 1.5, {30, -40, -2000});
  CHECK(nearest.z / nearest.w == Approx(-1).epsilon(1e-5));
  CHECK(farthest.z / farthest.w == Approx(1).epsilon(1e-5));
}

TEST_CASE("OpenGL keeps what is ahead, and clips what is behind", "[camera][projection]") {
  const Vec4 ahead = InClipSpace(60, 1, {1, 1, -10}), behind = InClipSpace(60, 1, {1, 1, 10});
  INFO("OpenGL keeps a point if x, y and z all lie from -w to w");
  INFO("(1, 1, -10) went to " << Coordinates(ahead) << ", and (1, 1, 10) to "
                              << Coordinates(behind));
  CHECK(std::max({std::abs(ahead.x), std::abs(ahead.y), std::abs(ahead.z)}) < ahead.w);
  CHECK(behind.w < 0);
}
