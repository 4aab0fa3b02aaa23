#include "ui/menus/card_choice.h"

#include <algorithm>

#include "ui/hud/icons.h"
#include "ui/toolkit/menu.h"

namespace ui {

// They come in mid-fight, so for a moment the trigger and the keys that walk choose nothing.
constexpr double cardsSettle = 0.8;

std::string Listed(std::span<const std::string> titles) {
  std::string list;
  for (const std::string& title : titles) list += (list.empty() ? "" : ", ") + title;
  return list;
}

// Its sign says what it is good for: freezing, shooting, or living.
static void DrawEmblem(Pen& pen, const campaign::Card& card, Vec2 at) {
  if (card.heal + card.hearth + card.ward + card.secondWind > 0) {
    constexpr Ink life{0x7ce88a};
    pen.Stroke({at - Vec2(24, 0), at + Vec2(24, 0)}, 13, life);
    pen.Stroke({at - Vec2(0, 24), at + Vec2(0, 24)}, 13, life);
  } else if (card.gaze != 0 || card.decoy + card.omen > 0) {
    DrawEye(pen, at, 34, Ink::bone);
  } else if (card.spread + card.stomp + card.frostMail + card.trip + card.mirror + card.freeze >
             0) {
    for (int turn = 30; turn < 360; turn += 60)
      DrawSpike(pen, at + Heading(turn) * 7.0, Heading(turn), {6, 24}, Ink::ice);
  } else {
    for (const double x : {-8.0, 10.0, 28.0})
      DrawChevron(pen, at + Vec2(x, 0), {1, 0}, 22, Ink::ember);
  }
}

static void DrawCard(Pen& pen, const campaign::Card& card, Vec2 corner, Vec2 size, bool selected) {
  const auto box = [&](double grow, Ink ink) {
    constexpr double bevel = 22;
    const Vec2 a = corner - grow, b = corner + size + grow;
    pen.Shape({{a.x + bevel, a.y},
               {b.x, a.y},
               {b.x, b.y - bevel},
               {b.x - bevel, b.y},
               {a.x, b.y},
               {a.x, a.y + bevel}},
              ink);
  };
  box(selected ? 5 : 2, selected ? Ink::ember : Ink::ash.Faded(0.5));
  box(0, selected ? Ink{0x3a1830} : Ink::night);
  const Vec2 top(corner.x + size.x / 2, corner.y);
  DrawEmblem(pen, card, top + Vec2(0, 56));
  pen.Text(top + Vec2(0, 116), card.title,
           {Face::Label, Ink::ember, Align::Centre, 1.1, size.x - 24});
  pen.Paragraph(top + Vec2(0, 152), card.text, {.align = Align::Centre, .room = size.x - 24});
}

std::optional<int> CardChoice::Run(Pen& pen, const platform::Input& input, double seconds,
                                   std::span<const campaign::Card> offer,
                                   std::span<const campaign::Card> held) {
  using enum platform::Key;
  age_ += std::min(seconds, 0.1);
  const int count = static_cast<int>(offer.size());
  const Vec2 centre = pen.Size() / 2.0, size(std::min((pen.Size().x - 40) / 3 - 20, 250.0), 290);
  const double settling = std::max(1 - age_ / cardsSettle, 0.0), pitch = size.x + 24;
  pen.Veil(Ink::night.Faded(0.7 * (1 - settling)));
  pen.Text(centre - Vec2(0, 195), "Take one", {.face = Face::Heading, .align = Align::Centre});

  const Vec2 pointer = pen.FromPixels(input.pointer);
  const bool click = input.Pressed(MouseLeft), moved = lastPointer_ && *lastPointer_ != pointer;
  lastPointer_ = pointer;
  std::optional<int> chosen;
  for (int n = 0; n < count; ++n) {
    const Vec2 corner = centre - size / 2.0 +
                        Vec2(pitch * (n - (count - 1) / 2.0), 300 * settling * settling * settling);
    const bool over = pointer == glm::clamp(pointer, corner, corner + size);
    const bool digit = input.Pressed(static_cast<platform::Key>(static_cast<int>(Digit1) + n));
    if (over && moved) selected_ = n;
    if ((over && click) || digit) chosen = n + 1;
    DrawCard(pen, offer[n], corner, size, n == selected_ && settling == 0);
    if (!input.byGamepad)
      pen.Text(corner + Vec2(size.x - 20, 20), std::to_string(n + 1),
               {Face::Label, Ink::ash, Align::Centre, 0.8});
  }
  std::vector<std::string> titles;
  for (const campaign::Card& card : held) titles.push_back(card.title);
  const Type foot{.ink = Ink::ash, .align = Align::Centre, .room = pen.Size().x - 80};
  if (!held.empty()) pen.Paragraph(centre + Vec2(0, 178), "You hold " + Listed(titles), foot);
  if (settling > 0) return std::nullopt;

  selected_ = (selected_ + count + MenuDirection(input).x) % count;
  return input.Pressed(Enter) || input.Pressed(PadEnter) ? selected_ + 1 : chosen;
}

// Where they do not all fit with their texts, only the titles show.
void DrawHeldCards(Pen& pen, std::span<const campaign::Card> cards, Vec2 corner) {
  const double width = std::min(pen.Size().x - corner.x - 30, 520.0),
               room = pen.Size().y - corner.y - 20;
  if (cards.empty() || width < 120) return;
  corner.x = pen.Size().x - 30 - width;
  const Type body{.scale = 0.85, .room = width - 32};
  double full = 16;
  for (const campaign::Card& card : cards) full += 30 + pen.ParagraphHeight(card.text, body);
  const bool texts = full <= room;
  const double line = texts ? 22 : std::min((room - 16) / static_cast<double>(cards.size()), 28.0);
  const Ink plate = Ink::night.Faded(0.85);
  pen.Fade(corner, {width, texts ? full : 16 + line * static_cast<double>(cards.size())}, plate,
           plate);
  Vec2 at = corner + Vec2(16, 22);
  for (const campaign::Card& card : cards) {
    pen.Text(at, card.title, {Face::Label, Ink::ember, Align::Left, 0.8, body.room});
    at.y += line;
    if (texts) at.y += pen.Paragraph(at, card.text, body) + 8;
  }
}

}  // namespace ui
