// Which solid objects might an object touch in this tick? The broad phase answers, so that
// Interact is never all pairs.
#pragma once
#include <span>

#include "engine/cloned.h"

class Neighbours {
 public:
  explicit Neighbours(std::span<const Cloned> objects) {
    std::vector<Box> boxes;
    for (const auto& object : objects) {
      if (!object->solid) continue;
      (object->radius == boundless ? scenery_ : bodies_).push_back(object.get());
      if (object->radius < boundless) boxes.push_back(object->SweptBox());
    }
    grid_ = BroadPhase(std::move(boxes));
  }

  // In order of id. An answer holds until the next.
  std::span<const GameObject* const> Of(const GameObject& object) {
    if (object.radius == 0 || object.radius == boundless) return {};
    found_ = scenery_;
    grid_.Query(object.SweptBox(), [&](int index) {
      if (bodies_[index] != &object) found_.push_back(bodies_[index]);
    });
    std::ranges::sort(found_, {}, &GameObject::id);
    return found_;
  }

 private:
  BroadPhase grid_;
  std::vector<const GameObject*> scenery_, bodies_, found_;
};
