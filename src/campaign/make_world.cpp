#include "campaign/make_world.h"

#include "game/cast.h"

World MakeWorld(std::shared_ptr<const Level> level) {
  static const Cast classic;
  return classic.MakeWorld(std::move(level));
}
