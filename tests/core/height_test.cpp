// HeightField::Height: the bilinear surface through the samples.
#include "catch.h"
#include "engine/height_field.h"
#include "ground.h"

namespace {

void CheckHeight(const HeightField& ground, double x, double y, double expected) {
  INFO("Height(" << x << ", " << y << ") should be " << expected);
  const double actual = ground.Height(x, y);
  CHECK(actual == Approx(expected).margin(1e-9));
}

// Samples lie at x = -10, 0, 10 and y = 10, 0, -10.
HeightField ThreeByThree() {
  return GroundOf({{1, 2, 9},  //
                   {4, 8, 6},  //
                   {7, 0, 3}},
                  {20, 20});
}

}  // namespace

TEST_CASE("On a sample, the height is that sample", "[height]") {
  const HeightField ground = ThreeByThree();
  CheckHeight(ground, 0, 0, 8);
  CheckHeight(ground, -10, 0, 4);
  CheckHeight(ground, 10, 0, 6);
  CheckHeight(ground, 0, 10, 2);
  CheckHeight(ground, 0, -10, 0);
}

TEST_CASE("The image is not mirrored: its top row is north and its left column west", "[height]") {
  const HeightField ground = ThreeByThree();
  CheckHeight(ground, -10, 10, 1);
  CheckHeight(ground, 10, 10, 9);
  CheckHeight(ground, -10, -10, 7);
  CheckHeight(ground, 10, -10, 3);
}

TEST_CASE("At a cell's centre, the height is the mean of its four samples", "[height]") {
  const HeightField ground = ThreeByThree();
  CheckHeight(ground, -5, 5, (1 + 2 + 4 + 8) / 4.0);
  CheckHeight(ground, 5, 5, (2 + 9 + 8 + 6) / 4.0);
  CheckHeight(ground, -5, -5, (4 + 8 + 7 + 0) / 4.0);
  CheckHeight(ground, 5, -5, (8 + 6 + 0 + 3) / 4.0);
}

TEST_CASE("Along each edge of the map, the height runs straight between samples", "[height]") {
  const HeightField ground = ThreeByThree();
  CheckHeight(ground, 2.5, 10, 0.75 * 2 + 0.25 * 9);    // north
  CheckHeight(ground, -2.5, -10, 0.25 * 7 + 0.75 * 0);  // south
  CheckHeight(ground, -10, 7.5, 0.25 * 4 + 0.75 * 1);   // west
  CheckHeight(ground, 10, -7.5, 0.25 * 6 + 0.75 * 3);   // east
}

TEST_CASE("Outside the map, the height is that of the nearest point on its edge", "[height]") {
  const HeightField ground = ThreeByThree();
  CheckHeight(ground, 5, 10.5, (2 + 9) / 2.0);
  CheckHeight(ground, 5, -13, (0 + 3) / 2.0);
  CheckHeight(ground, -12, 5, (4 + 1) / 2.0);
  CheckHeight(ground, 14, -5, (6 + 3) / 2.0);
  CheckHeight(ground, -15, 15, 1);
  CheckHeight(ground, 1e12, -1e12, 3);
}

TEST_CASE("Samples that lie in a plane give that plane", "[height]") {
  // Cells are 2 m wide, so z = 3 i + 5 j is z = 1.5 (x + 4) + 2.5 (y + 4).
  const HeightField ground = GroundOf(5, 5, {8, 8}, [](int i, int j) { return 3 * i + 5 * j; });
  for (const Vec2 p : {Vec2(0.3, -1.7), Vec2(-3.9, 3.1), Vec2(2.5, 2.25), Vec2(3.99, -3.99)}) {
    CheckHeight(ground, p.x, p.y, 1.5 * (p.x + 4) + 2.5 * (p.y + 4));
  }
}

TEST_CASE("A saddle is curved, not two flat triangles", "[height]") {
  // The smallest map there is: 2 by 2. Its surface is z = 4 + 4 x y.
  const HeightField ground = GroundOf({{0, 8},  //
                                       {8, 0}},
                                      {2, 2});
  for (const Vec2 p : {Vec2(0, 0), Vec2(0.5, 0.5), Vec2(-0.5, 0.25), Vec2(0.9, -0.1), Vec2(1, 1)}) {
    CheckHeight(ground, p.x, p.y, 4 + 4 * p.x * p.y);
  }
}

TEST_CASE("A map need not be square, nor need its cells be", "[height]") {
  // 4 by 3 samples make 3 by 2 cells, each 10 m by 2 m.
  const HeightField ground = GroundOf({{0, 1, 2, 3},      //
                                       {10, 20, 30, 40},  //
                                       {5, 5, 9, 7}},
                                      {30, 4});
  CheckHeight(ground, -5, 0, 20);
  CheckHeight(ground, 15, 2, 3);
  CheckHeight(ground, 10, 0, 35);
  CheckHeight(ground, 5, -1, (30 + 9) / 2.0);
  CheckHeight(ground, 7.5, 1.5, 0.25 * (0.75 * 30 + 0.25 * 40) + 0.75 * (0.75 * 2 + 0.25 * 3));
}

TEST_CASE("The ground has no step where two cells meet", "[height]") {
  Random random(1);
  const HeightField ground = RoughGround(9, 9, {8, 8}, random);
  for (int line = -3; line <= 3; ++line) {
    const double along = random.Between(-4, 4), hair = 1e-9;
    INFO("across the grid lines x = " << line << " and y = " << line << ", at " << along);
    CheckHeight(ground, line - hair / 1000, hair / 1000, ground.Sample(line + 4, 4));
    CHECK(ground.Height(line - hair, along) ==
          Approx(ground.Height(line + hair, along)).margin(1e-6));
    CHECK(ground.Height(along, line - hair) ==
          Approx(ground.Height(along, line + hair)).margin(1e-6));
  }
}

TEST_CASE("The east and north edges belong to the last cells", "[height]") {
  INFO("Sample(i, j) is not a number off the map, and a weight of 0 does not hide that");
  const HeightField ground = GroundOf({{1, 2},  //
                                       {3, 4}},
                                      {2, 2});
  CheckHeight(ground, 1, 0, 3);
  CheckHeight(ground, 0, 1, 1.5);
  CheckHeight(ground, 1, 1, 2);
}
