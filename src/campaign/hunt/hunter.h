// A hunter is an enemy with a plan. It sees and hears, reacts after a moment, works its way round
// to the avatar's back, and breaks for cover under a stare until its nerve is gone.
#pragma once
#include <optional>

#include "campaign/creature.h"
#include "campaign/scenario.h"

namespace campaign {

class Director;

inline constexpr State prowl{"prowl", Action::Run, 0};
inline constexpr State pain{"pain", Action::Pain, -1};
inline constexpr State charge{"charge", Action::Run, 1.5};

StateTable HunterTable();

class Hunter : public Creature {
 public:
  Hunter(const World& world, const std::string& kindName, Vec2 place);

  void AnimateIt(World& world, double dt) override;
  void Fields(const FieldVisitor& visit) const override;
  StateTable Table() const override { return HunterTable(); }

  const Temperament* temperament;

  // What it knows. Each number is in seconds.
  bool sight = false;  // nothing stands between it and the avatar
  bool last = false;   // of its wave
  bool hurt = false;   // just now, and it has not staggered lately
  bool ready = false;  // in range, with a clear line, and recovered from its last strike
  double watched = 0, unwatched = 0;
  double alert = 0;  // since it first saw or heard the avatar
  double nerve;
  double sinceStrike = 60, sinceStagger = 60;

 protected:
  void Perceive(const World& world, double dt) override;
  void Enter(World& world, const State& next) override;
  void Reward(World& world, int points) override;
  Vec2 Act(World& world, double dt) override;
  double PhaseRate(const World& world) const override;

 private:
  bool Struggle(const World& world, double dt);
  Vec2 WayToAvatar(const World& world, double flank) const;
  Vec2 WayToCover(const World& world) const;
  Vec2 Attack(World& world);
  void Strike(World& world);

  const Director& GetDirector(const World& world) const;

  Id director_;
  bool lobs_;
  bool thinks_ = false;  // in this tick: looking and planning cost too much to do in every one
  Vec2 way_{0};
  double detour_ = 0, stuck_ = 0;  // seconds
  std::optional<Vec2> burrowTo_;
};

}  // namespace campaign
