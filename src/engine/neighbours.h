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
    for (int index = 0; const auto& object : objects) {
      if (object->solid && object->radius == boundless) scenery_.push_back(&*object);
      if (object->solid && object->radius < boundless)
        entries.push_back({object->SweptBox(), index});
      ++index;
    }
    grid_ = BroadPhase(std::move(entries));
  }

  // In order of id. The answer holds until the next question.
  std::span<const GameObject* const> Of(const GameObject& object) {
    if (object.radius == 0 || object.radius == boundless) return {};
    found_ = scenery_;
    grid_.Query(object.SweptBox(), [&](int index) {
      if (objects_[index]->id != object.id) found_.push_back(&*objects_[index]);
    });
    std::ranges::sort(found_, {}, &GameObject::id);
    return found_;
  }

 private:
  std::span<const Cloned<GameObject>> objects_;
  std::vector<const GameObject*> scenery_, found_;
  BroadPhase grid_;
};
