// A creature whose state table comes from its level. It senses what the table may ask about, and
// does what its state's recipe says.
#pragma once
#include "campaign/events.h"
#include "campaign/hunt/behaviour.h"
#include "campaign/hunters/tracker.h"

namespace campaign {

class Beast : public Tracker {
 public:
  static constexpr double glareAngle = 20, glareRange = 30, glareDelay = 0.5;  // of one that burns

  Beast(const World& world, const std::string& kindName, Vec2 place);

  void ControlIt(World& world, double dt) override;
  void AnimateIt(World& world, double dt) override;
  void Hurt(World& world, double damage, Id shooter, Vec3 origin) override;
  StateTable Table() const override { return table_; }

  const StateRecipe& Recipe() const { return Behaviours::RecipeOf(*state); }
  Move Does() const { return Recipe().does; }
  double HealthShare() const { return health / kind->health; }
  double NerveShare() const { return temperament->nerve > 0 ? nerve / temperament->nerve : 0; }

  // From 0 to 1: how far a rearing, a freeze or a spit has gone.
  double Progress() const { return std::clamp((inState - prolonged_) / Duration(), 0.0, 1.0); }

  // If it is frozen, it gets back up to this much of the time that it has stood.
  void Prolong(double seconds);

  // For a card. Each sets a sense, unless it is frozen, for long enough that its table gets to it.
  void Stun() { stunned = Does() == Move::Freeze ? 0 : lingers; }
  void Lure(Vec2 decoy) { lured = Does() == Move::Freeze ? 0 : lingers, decoy_ = decoy; }

  // What it senses. The numbers are seconds.
  bool done = false;   // with what its state does
  bool hurt = false;   // in the last tick
  bool ready = false;  // in range with a clear line, and recovered from its last shot
  bool calm = true;    // no pack has reared lately
  bool packRears = false, packFreezes = false;  // one near it has just begun to
  double stunned = 0, lured = 0;
  bool began = false;  // it entered its state by itself, and did not follow its pack
  double glare = 0;    // seconds for which the avatar has looked into an eye that burns

 protected:
  void Perceive(const World& world, double dt) override;
  void Enter(World& world, const State& next) override;
  void Reward(World& world, int points) override;
  Vec2 Act(World& world, double dt) override;
  double PhaseRate(const World& world) const override;
  void OwnFields(const FieldVisitor& visit) const override;

 private:
  static constexpr double lingers = 0.1;  // seconds

  double Duration() const;
  Vec2 Run(const World& world, double flank, double speed, double dt);
  Vec2 Creep(const World& world, double dt);
  Vec2 Guard(const World& world, double dt);
  Vec2 Rear(const World& world);
  Vec2 Charge(const World& world, double dt);
  void Shoot(World& world);

  StateTable table_;
  Id hunt_;
  double slowness_;            // easy games wind up and stay frozen longer
  double startedAt_ = 0;       // metres from the avatar, as it entered its state
  double prolonged_ = 0;       // seconds added to a freeze
  double longer_ = 0;          // seconds that cards add to its rearing or its freeze
  double brittle_ = 1;         // multiplies the damage that it takes in this state
  std::optional<Vec2> decoy_;  // which it gazes at
  double closeFor_ = 0;        // seconds since a charge came within reach
  double sinceShot_ = 0;
  double swiftness_ = 1;      // from 3 to 1: the sooner the avatar turned on it, the more
  bool wasFrozen_ = false;    // in its last state
  std::optional<Harm> blow_;  // noted in Control, and dealt in Animate
};

// Whether this is a State event by which a beast began to do this.
inline bool Entered(const Event& event, Move move) {
  const Move* entered = DetailOf<Move>(event);
  return entered != nullptr && *entered == move;
}

}  // namespace campaign
