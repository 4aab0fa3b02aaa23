// Vectors in the tests' messages and checks.
#pragma once
#include <sstream>

#include "base/maths.h"
#include "catch.h"

template <int axes>
std::string Coordinates(glm::vec<axes, double> v) {
  std::ostringstream text;
  for (int axis = 0; axis < axes; ++axis) text << (axis == 0 ? "(" : ", ") << v[axis] + 0.0;
  return text.str() + ")";
}

// The usual margin lets an answer compute with floats.
template <int axes>
void CheckVector(const std::string& what, glm::vec<axes, double> actual,
                 glm::vec<axes, double> expected, double margin = 1e-4) {
  INFO(what << " should be " << Coordinates(expected) << ", but is " << Coordinates(actual));
  const double error = distance(actual, expected);
  REQUIRE(error <= margin);
}
