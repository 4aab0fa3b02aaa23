// What stands in the way besides the ground: trunks and rocks, and slopes too steep to climb.
#pragma once
#include "campaign/scenario.h"

namespace campaign {

class Obstacles : public GameObject {
 public:
  explicit Obstacles(const World& world);

  std::string_view GetType() const override { return "prop"; }
  std::optional<double> IntersectIt(const Ray& ray) const override;
  Vec2 BlockIt(Vec2 from, Vec2 to, double girth) const override;

  // Whether any prop stands where somebody can walk.
  bool InTheWay() const { return inTheWay_; }

  // Whether a path may lead through here. Thin trunks do not count: a walker slides round them.
  bool Passable(Vec2 place, double margin) const;

 private:
  struct Capsule {
    Vec3 feet;
    double height, radius;
  };

  // Capsules with a broad phase over them.
  struct Grove {
    explicit Grove(std::vector<Capsule> all);

    void ForEachNear(Vec2 place, double reach, auto visit) const;
    bool AnyNear(Vec2 place, double reach) const;

    std::vector<Capsule> capsules;
    BroadPhase index;
  };

  bool TooSteep(Vec2 from, Vec2 to) const;

  std::shared_ptr<const HeightField> ground_;
  // The thick ones come again, for Passable. A grid's cells are as wide as its widest box, so the
  // few giants have a grid of their own.
  std::shared_ptr<const Grove> all_, thick_, giants_;
  bool slopesStop_, inTheWay_ = false;
};

// Whether no hill, trunk or rock lies between two points.
bool InSight(const World& world, Vec3 from, Vec3 to);

}  // namespace campaign
