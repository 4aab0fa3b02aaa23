// The cards on offer, side by side over the game, and the list of those that are taken.
#pragma once
#include <optional>
#include <span>

#include "campaign/journey/cards.h"
#include "platform/input.h"
#include "ui/toolkit/pen.h"

namespace ui {

class CardChoice {
 public:
  // Draws them, and answers with the number of the one that is chosen, from 1.
  std::optional<int> Run(Pen& pen, const platform::Input& input, double seconds,
                         std::span<const campaign::Card> offer,
                         std::span<const campaign::Card> held);

 private:
  int selected_ = 0;
  double age_ = 0;
  std::optional<Vec2> lastPointer_;
};

// From `corner` to the picture's right edge.
void DrawHeldCards(Pen& pen, std::span<const campaign::Card> cards, Vec2 corner);

// Their titles, with commas between.
std::string Listed(std::span<const std::string> titles);

}  // namespace ui
