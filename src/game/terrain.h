// The ground as a game object: it stops bullets, and keeps walkers on the map.
#pragma once
#include "game/level.h"

class Terrain : public GameObject {
 public:
  explicit Terrain(const World& world) : ground_(world.ground), arena_(world.level->arena) {
    radius = boundless;
    solid = true;
  }

  std::string_view GetType() const override { return "terrain"; }
  void DrawIt(const World& /*world*/, Canvas& canvas) const override { canvas.DrawTerrain(); }

  std::optional<double> IntersectIt(const Ray& ray) const override {
    return ground_->Intersect(ray);
  }

  Vec2 BlockIt(Vec2 /*from*/, Vec2 to, double /*girth*/) const override {
    if (arena_ > 0 && length(to) > arena_) to *= arena_ / length(to);
    return clamp(to, -ground_->size / 2.0, ground_->size / 2.0);
  }

 private:
  std::shared_ptr<const HeightField> ground_;
  double arena_;
};
