#include "engine/world.h"

#include "engine/neighbours.h"

namespace {

// Tells the observer of a call: before it when made, and after it at the end of its scope.
struct Watch {
  Watch(const World& watched, const Observer& hook, Call made)
      : world(watched), observer(hook), call(made) {
    if (observer) observer(world, call);
  }
  ~Watch() {
    call.done = true;
    if (observer) observer(world, call);
  }

  const World& world;
  const Observer& observer;
  Call call;
};

}  // namespace

World::World(std::shared_ptr<const Level> source)
    : level(std::move(source)),
      ground(std::make_shared<HeightField>(level->terrain)),
      rules(level->rules) {}

void World::Tick(const Command& command, const Observer& observer) {
  const double dt = 1 / rules.tickRate;
  ++tick;
  events.clear();
  if (GameObject* avatar = Find(player)) avatar->ProcessInput(command);

  for (auto& object : objects) {
    const Watch watch(*this, observer, {Phase::Control, &*object});
    object->ControlIt(*this, dt);
  }
  Neighbours neighbours(objects);
  for (auto& object : objects) {
    for (const GameObject* other : neighbours.Of(*object)) {
      const Watch watch(*this, observer, {Phase::Interact, &*object, other});
      object->InteractIt(*this, *other);
    }
  }
  for (auto& object : objects) {
    const Watch watch(*this, observer, {Phase::Animate, &*object});
    object->AnimateIt(*this, dt);
  }
  Settle();
}

void World::Draw(Canvas& canvas, const Observer& observer) const {
  for (const auto& object : objects) {
    const Watch watch(*this, observer, {Phase::Draw, &*object});
    object->DrawIt(*this, canvas);
  }
}

void World::Settle() {
  for (auto& object : joining) {
    index_.Append(object->id);
    objects.push_back(std::move(object));
  }
  joining.clear();

  for (auto& object : objects) {
    // What an object owns leaves with it.
    const GameObject* owner = object->owner == nobody ? &*object : Find(object->owner);
    if (owner == nullptr || !owner->alive) object->KillIt();
    if (!object->alive) events.push_back({Event::Kind::Leave, object->id, object->GetType()});
  }
  std::erase_if(objects, [](const auto& object) { return !object->alive; });

  index_.Clear(objects.size());
  scenery.clear();
  for (const auto& object : objects) {
    index_.Append(object->id);
    if (object->radius == boundless) scenery.push_back(object->id);
  }
}

std::optional<Hit> World::Intersect(const Ray& ray, Id ignore) const {
  std::optional<Hit> first;
  for (const auto& object : objects) {
    const auto t = object->id == ignore ? std::nullopt : object->IntersectIt(ray);
    if (t && (!first || *t < first->t)) first = Hit{*t, object->id};
  }
  return first;
}

std::uint64_t World::Hash() const {
  FieldHash hash;
  hash("tick", tick);
  hash("score", score);
  hash("outcome", static_cast<int>(outcome));
  for (const Tunable& tunable : tunables) hash(tunable.name, rules.*tunable.value);
  for (const auto& object : objects) {
    hash(object->GetType(), object->id);
    object->Fields(std::ref(hash));
  }
  return hash.Value();
}
