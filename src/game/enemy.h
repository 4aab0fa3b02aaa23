// An enemy senses the avatar, looks up its next state in a table, and acts that state out.
#pragma once
#include "game/body.h"
#include "game/state_table.h"

class Enemy : public Body {
 public:
  static constexpr double metresPerAiUnit = 10;
  static constexpr double strikePhase = 0.6;  // where in the attack clip the blow falls

  Enemy(const World& world, const std::string& kindName, Vec2 place);

  std::string_view GetType() const override { return "enemy"; }
  void ControlIt(World& world, double dt) override;
  void AnimateIt(World& world, double dt) override;
  void DrawIt(const World& world, Canvas& canvas) const override;
  void Fields(const FieldVisitor& visit) const override;
  virtual StateTable Table() const { return ClassicTable(); }

  std::string_view name;  // of its kind
  const EnemyKind* kind;
  const State* state = &dontCare;
  double inState = 0;  // seconds
  double dist = 0;     // to the avatar, in AI units
  double angle = 0;    // from the avatar's heading: 0 when it is looked straight at
  Pose pose;

 protected:
  virtual void Perceive(const World& world, double dt);
  virtual void Enter(World& world, const State& next);
  virtual void Reward(World& world, int points);

  // Does what its state asks, and returns the velocity that it wishes for.
  virtual Vec2 Act(World& world, double dt);

  // Plays of its clip in a second.
  virtual double PhaseRate(const World& world) const;

  virtual void Play(Action action, double phase = 0);

 private:
  void Follow(World& world, int row);
  Vec2 Steer(World& world, double dt);
};
