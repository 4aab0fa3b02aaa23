// Somewhere to go: a standing stone to light, or the ring that leads on. A shaft of light shows it
// from afar, and a circle on the ground shows how near is near enough.
#pragma once
#include "campaign/scenario.h"

namespace campaign {

class Landmark : public GameObject {
 public:
  enum class Kind { Stone, Ring };

  static constexpr double stoneSize = 7;  // metres high

  Landmark(Kind which, Vec3 place) : kind(which) { position = place; }

  // Of those that the stage wants, the one to make for: the fullest, and then the nearest.
  static const Landmark* Goal(const World& world);

  std::string_view GetType() const override { return kind == Kind::Stone ? "stone" : "ring"; }
  void DrawIt(const World& world, Canvas& canvas) const override;
  void Fields(const FieldVisitor& visit) const override { visit("charge", charge); }

  double Circle() const { return kind == Kind::Stone ? 15 : 9; }  // its radius
  bool Holds(Vec2 place) const { return distance(place, Vec2(position)) < Circle(); }
  bool Lit() const { return charge >= 1; }

  Kind kind;
  double charge = 0;  // from 0 to 1
  bool wanted = false;
};

}  // namespace campaign
