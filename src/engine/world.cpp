#include "engine/world.h"

#include "engine/neighbours.h"

// Tells the observer of a call: before it when made, and after it at the end of its scope.
struct Watch {
  Watch(const World& of, const Observer& to, Call made) : world(of), observer(to), call(made) {
    if (observer) observer(world, call);
  }
  ~Watch() {
    if (observer) observer(world, {call.phase, call.object, call.other, true});
  }

  const World& world;
  const Observer& observer;
  Call call;
};

void World::Tick(const Command& command, const Observer& observer) {
  const double dt = 1 / rules.tickRate;
  ++tick;
  events.clear();
  if (GameObject* avatar = Find(player)) avatar->ProcessInput(command);

  for (auto& object : objects) {
    const Watch watch(*this, observer, {Phase::Control, object.get()});
    object->ControlIt(*this, dt);
  }
  Neighbours neighbours(objects);
  for (auto& object : objects) {
    for (const GameObject* other : neighbours.Of(*object)) {
      const Watch watch(*this, observer, {Phase::Interact, object.get(), other});
      object->InteractIt(*this, *other);
    }
  }
  for (auto& object : objects) {
    const Watch watch(*this, observer, {Phase::Animate, object.get()});
    object->AnimateIt(*this, dt);
  }
  Settle();
}

void World::Draw(Canvas& canvas) const {
  for (const auto& object : objects) object->DrawIt(*this, canvas);
}

void World::Settle() {
  places.resize(lastId + 1);
  for (Cloned& object : std::exchange(joining, {})) {
    places[object->id] = static_cast<int>(objects.size());
    objects.push_back(std::move(object));
  }

  scenery.clear();
  for (auto& object : objects) {
    // What an object owns leaves with it.
    const GameObject* owner = object->owner == nobody ? &*object : Find(object->owner);
    if (owner == nullptr || !owner->alive) object->KillIt();
    if (!object->alive) events.push_back({Event::Kind::Leave, object->id, object->GetType()});
    if (object->alive && object->radius == boundless) scenery.push_back(object->id);
  }
  std::erase_if(objects, [](const auto& object) { return !object->alive; });
  for (int at = 0; at < std::ssize(objects); ++at) places[objects[at]->id] = at;
}

std::optional<Hit> World::Intersect(const Ray& ray, Id ignore) const {
  std::optional<Hit> first;
  for (const auto& object : objects) {
    const auto t = object->id == ignore ? std::nullopt : object->IntersectIt(ray);
    if (t && (!first || *t < first->t)) first = Hit{*t, object->id};
  }
  return first;
}
