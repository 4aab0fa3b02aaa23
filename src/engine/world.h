// The world is one list of game objects, and the tick that moves them on. It can be copied, and
// the same commands then take both copies through the same states, bit for bit.
#pragma once
#include "base/random.h"
#include "engine/cloned.h"
#include "engine/height_field.h"
#include "engine/rules.h"

struct Level;

enum class Phase { Control, Interact, Animate };
enum class Outcome { Running, Won, Lost };

// An observer is told of each call that a tick makes: once before it, and once when it is done.
struct Call {
  Phase phase;
  const GameObject *object, *other = nullptr;
  bool done = false;
};
using Observer = std::function<void(const World&, const Call&)>;

struct Hit {
  double t;
  Id id;

  // The earlier hit is the lesser. Ids settle a tie, so that the list's order cannot.
  bool operator<(const Hit& other) const { return t != other.t ? t < other.t : id < other.id; }
};

class World {
 public:
  void Tick(const Command& command, const Observer& observer = {});
  void Draw(Canvas& canvas) const;

  // The object has its id at once, and enters the list when this tick is over.
  template <class T>
  T& Join(T object, std::string_view name = {}) {
    object.id = ++lastId;
    object.copier = [](const GameObject& original) -> std::unique_ptr<GameObject> {
      return std::make_unique<T>(static_cast<const T&>(original));
    };
    events.push_back({Event::Kind::Join, object.id, object.GetType(), object.position, name});
    return static_cast<T&>(*joining.emplace_back(std::make_unique<T>(std::move(object))));
  }

  // Carries out the joins and removals.
  void Settle();

  // The object with this id, if it is in the list and is a T.
  template <class T = GameObject>
  const T* Find(Id id) const {
    const std::size_t at = id > 0 && id < std::ssize(places) ? places[id] : objects.size();
    const bool there = at < objects.size() && objects[at]->id == id;
    return there ? dynamic_cast<const T*>(objects[at].get()) : nullptr;
  }
  template <class T = GameObject>
  T* Find(Id id) {
    return const_cast<T*>(std::as_const(*this).template Find<T>(id));
  }

  // The objects of a class and of its subclasses, in order of id.
  template <class T>
  std::vector<const T*> All() const {
    std::vector<const T*> found;
    for (const auto& object : objects) {
      if (const T* match = dynamic_cast<const T*>(object.get())) found.push_back(match);
    }
    return found;
  }

  // The first object that a ray meets.
  std::optional<Hit> Intersect(const Ray& ray, Id ignore = nobody) const;

  // Where to draw an object: between its places in the last two ticks.
  Vec3 DrawnPosition(const GameObject& object, const Canvas& canvas) const {
    return object.position - object.step * (canvas.lag * rules.tickRate);
  }

  // Random numbers for one object in this tick. No other object's draws can disturb them.
  Random RandomFor(Id id) const { return Random(seed + (std::uint64_t{1} << 32) * tick, id); }

  std::shared_ptr<const Level> level;
  std::shared_ptr<const HeightField> ground;
  Rules rules;
  std::int64_t seed = 1, score = 0;
  std::vector<Cloned> objects, joining;  // both in order of id
  std::vector<int> places;               // for each id, where in `objects` it last was
  std::vector<Id> scenery;               // the boundless objects
  std::vector<Event> events;             // of the last tick
  Id player = nobody, lastId = nobody;
  int tick = 0;
  std::ptrdiff_t particles = 0;  // of all explosions together
  Outcome outcome = Outcome::Running;
};
