// Every thing in the world is a GameObject. The loop knows no more of it than these methods.
#pragma once
#include <functional>
#include <memory>
#include <variant>

#include "base/broad_phase.h"
#include "engine/canvas.h"
#include "engine/collision.h"
#include "engine/command.h"
#include "engine/event.h"

class World;

// The named values that make up an object's state.
using Field = std::variant<bool, std::int64_t, double, Vec3, std::string_view>;
using FieldVisitor = std::function<void(std::string_view name, const Field& value)>;

enum class Side { None, Avatar, Enemy };

// The radius of scenery, such as the terrain: it is everybody's neighbour.
inline constexpr double boundless = INFINITY;

class GameObject {
 public:
  virtual ~GameObject() = default;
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

  // List one's state, for a replay's hash and for the lecture's inspector.
  virtual void Fields(const FieldVisitor& visit) const {
    visit("position", position);
    visit("velocity", velocity);
    visit("acceleration", acceleration);
    visit("step", step);
    visit("solid", solid);
    visit("alive", alive);
  }

  // A copy, for a copy of the world. World::Join, which knows the class, provides it.
  virtual std::unique_ptr<GameObject> Clone() const { return copier(*this); }

  // Leave the world when this tick is over.
  void KillIt() { alive = false; }

  // The bounding sphere, with one tick as its unit of time.
  Sphere Bounds() const { return {position + centre, step, radius}; }
  Box SweptBox() const { return Box::Swept(position + centre, radius, step); }

  Id id = nobody, owner = nobody;
  Vec3 position{0}, velocity{0}, acceleration{0}, step{0};  // the step is this tick's move
  Vec3 centre{0};     // of the bounding sphere, from the position
  double radius = 0;  // of the bounding sphere; with none, it has no neighbours
  Side side = Side::None;
  bool alive = true, solid = false;  // others can run into what is solid
  std::unique_ptr<GameObject> (*copier)(const GameObject&) = nullptr;
};
