// Which solid objects might an object touch in this tick? The broad phase answers, so that
// Interact is never all pairs.
#pragma once
#include <algorithm>

#include "base/cloned.h"
#include "engine/game_object.h"

class Neighbours {
 public:
  explicit Neighbours(std::span<const Cloned<GameObject>> objects) {
    std::vector<const GameObject*> solids, askers;
    std::vector<Box> boxes;
    for (const auto& object : objects) {
      if (Asks(*object)) askers.push_back(&*object);
      if (!object->solid) continue;
      (object->radius == boundless ? scenery_ : solids).push_back(&*object);
      if (object->radius < boundless) boxes.push_back(object->SweptBox());
    }
    const auto boxOf = [&](int n) { return askers[n]->SweptBox(); };
    const auto meet = [&](int n, int index) {
      if (solids[index] != askers[n]) pairs_.emplace_back(askers[n], solids[index]);
    };
    BroadPhase(std::move(boxes)).QueryEach(static_cast<int>(askers.size()), boxOf, meet);
  }

  // In order of id. Ask for each object in the list's order; an answer holds until the next.
  std::span<const GameObject* const> Of(const GameObject& object) {
    if (!Asks(object)) return {};
    found_ = scenery_;
    while (next_ < pairs_.size() && pairs_[next_].first == &object) {
      found_.push_back(pairs_[next_++].second);
    }
    std::ranges::sort(found_, {}, &GameObject::id);
    return found_;
  }

 private:
  static bool Asks(const GameObject& object) {
    return object.radius != 0 && object.radius != boundless;
  }

  std::vector<const GameObject*> scenery_, found_;
  std::vector<std::pair<const GameObject*, const GameObject*>> pairs_;  // an asker, and a neighbour
  std::size_t next_ = 0;
};
