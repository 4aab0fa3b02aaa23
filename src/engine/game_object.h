// Every thing in the world is a GameObject. The loop knows no more of it than these methods.
#pragma once
#include <limits>
#include <memory>

#include "base/broad_phase.h"
#include "base/fields.h"
#include "data/command.h"
#include "data/event.h"
#include "engine/canvas.h"
#include "engine/collision.h"

class World;

enum class Side { None, Avatar, Enemy };

// The radius of scenery, such as the terrain: it is everybody's neighbour.
inline constexpr double boundless = std::numeric_limits<double>::infinity();

class GameObject {
 public:
  virtual ~GameObject() = default;
  virtual std::unique_ptr<GameObject> Clone() const = 0;
  virtual std::string_view GetType() const = 0;

  // Think, use one's own controls, and fix the step for this tick.
  virtual void ControlIt(World& /*world*/, double dt) {
    step = (velocity + acceleration * dt) * dt;
  }

  // Look at a solid neighbour. Write only one's own notes, so that the list's order cannot matter.
  virtual void InteractIt(const World& /*world*/, const GameObject& /*other*/) {}

  // Take the step, and act on the notes.
  virtual void AnimateIt(World& /*world*/, double dt) {
    velocity += acceleration * dt;
    position += step;
  }

  // Describe oneself to the canvas.
  virtual void DrawIt(const World& /*world*/, Canvas& /*canvas*/) const {}

  // The t at which a ray first meets this object.
  virtual std::optional<double> IntersectIt(const Ray& /*ray*/) const { return std::nullopt; }

  // For scenery: where a walker of this girth ends up when it tries to take a step.
  virtual Vec2 BlockIt(Vec2 /*from*/, Vec2 to, double /*girth*/) const { return to; }

  // For the player: take this tick's command.
  virtual void ProcessInput(const Command& /*command*/) {}

  // List one's state, for the hash and for the inspector.
  virtual void Fields(const FieldVisitor& visit) const {
    visit("position", position);
    visit("velocity", velocity);
    visit("acceleration", acceleration);
    visit("step", step);
    visit("solid", solid);
    visit("alive", alive);
  }

  // Leave the world when this tick is over.
  void KillIt() { alive = false; }

  // The bounding sphere, with one tick as its unit of time.
  Sphere Bounds() const { return {position + centre, step, radius}; }
  Box SweptBox() const { return Box::Swept(position + centre, radius, step); }

  Id id = nobody, owner = nobody;
  Vec3 position{0}, velocity{0}, acceleration{0};
  Vec3 step{0};       // this tick's move
  Vec3 centre{0};     // of the bounding sphere, from the position
  double radius = 0;  // of the bounding sphere; with none, it has no neighbours
  Side side = Side::None;
  bool solid = false;  // others can run into it
  bool alive = true;
};
