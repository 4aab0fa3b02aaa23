// What holds for the hunt as a whole: whose turn it is to rear, the mercy between blows, the reward
// for a blindside, and what the land itself does to the avatar.
#pragma once
#include "campaign/events.h"
#include "campaign/scenario.h"

namespace campaign {

class Hunt : public GameObject {
 public:
  static constexpr double patience = 3;  // seconds of standing still before the ground gives way

  // Null in a level whose kinds all follow the classic or the hunter table.
  static const Hunt* Of(const World& world) {
    return Scenario::Of(world).behaviours ? FirstOf<Hunt>(world) : nullptr;
  }

  std::string_view GetType() const override { return "hunt"; }
  void ControlIt(World& world, double dt) override;
  void AnimateIt(World& world, double dt) override;
  void Fields(const FieldVisitor& visit) const override;

  // Hurts the avatar by the difficulty. A strike or a charge does nothing in the time of mercy.
  void Deal(World& world, double damage, const Blow& blow, Id striker, Vec3 origin);

  // What the next blindside's score is multiplied by, for the chain.
  double ChainFactor() const;

  // Each is as the last tick left it, so that it does not matter who asks first.
  double sinceCue = 60;                         // seconds since a pack began to rear
  std::vector<Vec2> newlyRearing, newlyFrozen;  // where those stand who have only just begun
  int chain = 0;                                // blindsides since the avatar last took a blow
  double still = 0;                             // seconds that the avatar has stayed on one spot
  double fury = 0;  // of an endless hunt: harder blows, tougher hides, closer cues

 private:
  void RewardBlindside(World& world);
  void Weather(World& world, double dt);

  double sinceBlow_ = 60, untilPulse_ = 0;
  Vec2 spot_{0};
};

}  // namespace campaign
