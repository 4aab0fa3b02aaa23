// An owning pointer that copies the object with it, so that a world can be copied.
#pragma once
#include <stdexcept>
#include <typeinfo>

#include "engine/game_object.h"

struct Cloned : std::unique_ptr<GameObject> {
  using unique_ptr::unique_ptr;
  Cloned(Cloned&&) noexcept = default;
  Cloned& operator=(Cloned&&) noexcept = default;
  Cloned& operator=(const Cloned& other) { return *this = Cloned(other); }

  Cloned(const Cloned& other) : unique_ptr(other->Clone()) {
    const GameObject &original = *other, &copy = **this;
    if (typeid(copy) == typeid(original)) return;
    throw std::logic_error("the Clone of a " + std::string(original.GetType()) +
                           " makes another class: delete that override, or give its subclass one");
  }
};
