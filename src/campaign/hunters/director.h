// The director holds what the hunters share (the way to the avatar, the noise of its shots, their
// own number), keeps the chain of kills, and puts out health with each wave.
#pragma once
#include "campaign/hunters/paths.h"
#include "campaign/obstacles.h"

namespace campaign {

class Director : public GameObject {
 public:
  Director(const World& world, const Obstacles& obstacles);
  static const Director& Of(const World& world);

  std::string_view GetType() const override { return "director"; }
  void ControlIt(World& world, double dt) override;
  void AnimateIt(World& world, double dt) override;
  void Fields(const FieldVisitor& visit) const override;

  const Paths& GetPaths() const { return *paths_; }

  // Toward where the avatar lately stood.
  const Paths::Flow& GetFlow() const;

  // The nearest place to this one from which the avatar can be reached.
  Vec2 Reachable(Vec2 place) const { return paths_->NearestWithPath(GetFlow(), place); }

  // As the last tick left them, so that it does not matter who asks first.
  int hunters = 0;
  double sinceShot = 60;  // seconds
  int chain = 0;

 private:
  void PutOutHealth(World& world, int count) const;

  std::shared_ptr<const Paths> paths_;
  mutable std::shared_ptr<const Paths::Flow> flow_;  // made from goal_ when first asked for
  int goal_;
  Vec2 avatarPlace_;  // as this tick began
  double sinceGoal_ = 0, sinceKill_ = 60;
};

}  // namespace campaign
