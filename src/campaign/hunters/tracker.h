// A creature that can find the avatar: it knows whether anything stands between them, follows the
// director's paths, and frees itself when it is stuck.
#pragma once
#include "campaign/creature.h"
#include "campaign/scenario.h"

namespace campaign {

class Director;

// The first row of every tracker's table asks this.
inline constexpr Sense healthIsGone{"health is gone",
                                    [](const Enemy& e) { return e.health <= 0 ? 1.0 : 0.0; }};

// A member of this class, as a sense reads it.
template <class Owner, auto member>
double ReadSense(const Enemy& enemy) {
  return static_cast<double>(std::invoke(member, static_cast<const Owner&>(enemy)));
}

class Tracker : public Creature {
 public:
  Tracker(const World& world, const std::string& kindName, Vec2 place);

  void AnimateIt(World& world, double dt) override;
  void Fields(const FieldVisitor& visit) const final;

  double Metres() const { return dist * metresPerAiUnit; }

  const Temperament* temperament;
  bool sight = false;                        // nothing stands between it and the avatar
  double watched = 0, unwatched = 0, nerve;  // seconds

 protected:
  void Perceive(const World& world, double dt) override;
  void NoteGaze(bool seen, double dt);
  Vec2 TowardAvatar(const World& world) const;
  const Director& GetDirector(const World& world) const;
  bool Struggle(const World& world, double dt);
  Vec2 WayToAvatar(const World& world, double flank, double circleWithin) const;

  // A subclass's state. Stored replays fix its place among the fields.
  virtual void OwnFields(const FieldVisitor& visit) const = 0;

  bool thinks_ = false;  // in this tick: looking and planning cost too much to do in every one
  Vec2 way_{0};
  double detour_ = 0, stuck_ = 0;  // seconds

 private:
  Id director_;
  std::optional<Vec2> burrowTo_;
};

}  // namespace campaign
