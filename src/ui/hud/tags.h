// Marks on the beasts ahead: which count as watched and how much nerve they have left, which are
// frozen and for how long, and which charge.
#pragma once
#include "campaign/hunt/beast.h"
#include "render/view.h"
#include "ui/toolkit/pen.h"

namespace ui {

struct BeastTag {
  enum class Kind { Watched, Glaring, Frozen, Charging };

  Kind kind;
  std::optional<double> meter;  // its nerve, if that can run out; or what is left of its freeze
};

std::optional<BeastTag> TagOf(const campaign::Beast& beast);

// One that is watched from beyond the picture's edge is tagged at that edge.
void DrawTags(Pen& pen, const World& world, const render::View& view);

}  // namespace ui
