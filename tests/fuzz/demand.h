// What a fuzz target calls where a reader's answer must hold.
#pragma once
#include <stdexcept>

inline void Demand(bool condition, const char* what) {
  if (!condition) throw std::logic_error(what);
}
