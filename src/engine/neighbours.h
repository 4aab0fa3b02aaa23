// Which solid objects might an object touch in this tick? The broad phase answers, so that
// Interact is never all pairs.
#pragma once
#include <algorithm>

#include "base/cloned.h"
#include "engine/game_object.h"

class Neighbours {
 public:
  explicit Neighbours(std::span<const Cloned<GameObject>> objects) : objects_(objects) {
    std::vector<BroadPhase::Entry> entries;
    std::vector<int> askers;
    for (int index = 0; const auto& object : objects) {
      if (object->solid && object->radius == boundless) scenery_.push_back(&*object);
      if (object->solid && object->radius < boundless)
        entries.push_back({object->SweptBox(), index});
      if (Asks(*object)) askers.push_back(index);
      ++index;
    }
    const BroadPhase grid(std::move(entries));
    grid.QueryEach(
        static_cast<int>(askers.size()), [&](int n) { return objects[askers[n]]->SweptBox(); },
        [&](int n, int other) {
          if (other != askers[n]) pairs_.emplace_back(askers[n], other);
        });
  }

  // In order of id. Ask for each object in the list's order; an answer holds until the next.
  std::span<const GameObject* const> Of(const GameObject& object) {
    if (!Asks(object)) return {};
    found_ = scenery_;
    for (; next_ < pairs_.size() && objects_[pairs_[next_].first]->id == object.id; ++next_) {
      found_.push_back(&*objects_[pairs_[next_].second]);
    }
    std::ranges::sort(found_, {}, &GameObject::id);
    return found_;
  }

 private:
  static bool Asks(const GameObject& object) {
    return object.radius != 0 && object.radius != boundless;
  }

  std::span<const Cloned<GameObject>> objects_;
  std::vector<const GameObject*> scenery_, found_;
  std::vector<std::pair<int, int>> pairs_;  // places in the list: an object, and a neighbour
  std::size_t next_ = 0;
};
