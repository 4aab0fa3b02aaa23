// BillBoard::Facing: the two axes of a square that faces the camera.
#include "cameras.h"

namespace {

void CheckAxes(const Camera& camera, Vec3 right, Vec3 up) {
  INFO(Describe(camera));
  CheckVector("right", BillBoard::Facing(camera).right, right);
  CheckVector("up", BillBoard::Facing(camera).up, up);
}

}  // namespace

TEST_CASE("Before a level camera a billboard stands upright", "[camera][facing]") {
  CheckAxes({.eye{0, 0, 0}, .lookAt{0, 1, 0}}, {1, 0, 0}, {0, 0, 1});
  CheckAxes({.eye{5, 6, 2}, .lookAt{9, 6, 2}}, {0, -1, 0}, {0, 0, 1});
}

TEST_CASE("A billboard leans back when the camera looks down on it", "[camera][facing]") {
  CheckAxes({.eye{0, 0, 3}, .lookAt{0, 4, 0}}, {1, 0, 0}, {0, 0.6, 0.8});
}

TEST_CASE("A billboard rolls with the camera", "[camera][facing]") {
  CheckAxes({.eye{0, 0, 0}, .lookAt{0, 1, 0}, .up{3, 0, 0}}, {0, 0, -1}, {1, 0, 0});
}

TEST_CASE("A billboard is a unit square, seen square on by any camera", "[camera][facing]") {
  Random random(2);
  for (int trial = 0; trial < 100; ++trial) {
    const Camera camera = AnyCamera(random);
    const Vec3 right = BillBoard::Facing(camera).right, up = BillBoard::Facing(camera).up;
    INFO(Describe(camera) << " gave right " << Coordinates(right) << ", up " << Coordinates(up));
    REQUIRE(length(right) == Approx(1).margin(1e-4));
    REQUIRE(length(up) == Approx(1).margin(1e-4));
    REQUIRE(dot(right, up) == Approx(0).margin(1e-4));
    REQUIRE(dot(right, camera.eye) == Approx(dot(right, camera.lookAt)).margin(1e-3));
    REQUIRE(dot(up, camera.eye) == Approx(dot(up, camera.lookAt)).margin(1e-3));
  }
}
