// A small map, as the terrain of a level.
#pragma once
#include "ground.h"
#include "level/definition.h"
#include "namespaces.h"

inline Land LandOf(int columns, int rows, Vec2 size, auto heightAt) {
  return {.size = size, .height = 65535, .samples = MapOf(columns, rows, heightAt)};
}
