// What makes a level a lecture scene.
#pragma once
#include <string>

#include "data/keys.h"

struct Scene {
  std::string caption;

  void Keys(auto& key) { key("caption", caption); }
};
