// A hunter is an enemy with a plan. It sees and hears, reacts after a moment, works its way round
// to the avatar's back, and breaks for cover under a stare until its nerve is gone.
#pragma once
#include "campaign/hunters/tracker.h"

namespace campaign {

inline constexpr State prowl{"prowl", Action::Run, 0};
inline constexpr State pain{"pain", Action::Pain, -1};
inline constexpr State charge{"charge", Action::Run, 1.5};

StateTable HunterTable();

class Hunter : public Tracker {
 public:
  Hunter(const World& world, const std::string& kindName, Vec2 place);

  StateTable Table() const override { return HunterTable(); }

  // What it knows. Each number is in seconds.
  bool last = false;   // of its wave
  bool hurt = false;   // just now, and it has not staggered lately
  bool ready = false;  // in range, with a clear line, and recovered from its last strike
  double alert = 0;    // since it first saw or heard the avatar
  double sinceStrike = 60, sinceStagger = 60;

 protected:
  void Perceive(const World& world, double dt) override;
  void Enter(World& world, const State& next) override;
  void Reward(World& world, int points) override;
  Vec2 Act(World& world, double dt) override;
  double PhaseRate(const World& world) const override;
  void OwnFields(const FieldVisitor& visit) const override;

 private:
  Vec2 WayToCover(const World& world) const;
  Vec2 Attack(World& world);
  void Strike(World& world);

  bool lobs_;
};

}  // namespace campaign
