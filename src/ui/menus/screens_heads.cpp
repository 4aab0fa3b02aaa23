// What stands above a page's rows: the game's name, a heading, or how a game went.
#include <cmath>

#include "ui/menus/postcard.h"
#include "ui/menus/rank.h"
#include "ui/menus/screens.h"

namespace ui {

static void DrawLogo(Pen& pen, Vec2 at, Type type) {
  type.face = Face::Title;
  pen.Text(at + Vec2(4, 5), "BLINDSIDE",
           {type.face, Ink::blood, type.align, type.scale, type.room});
  pen.Text(at, "BLINDSIDE", type);
}

// Values in a row, each over its label. Returns the height that they take.
static double DrawFigures(Pen& pen, Vec2 at, double width, Ink ink,
                          std::initializer_list<std::pair<const char*, std::string>> figures) {
  const double room = width / static_cast<double>(figures.size());
  for (const auto& [label, value] : figures) {
    pen.Text(at, value, {Face::Label, ink, Align::Left, 1, room - 16});
    pen.Text(at + Vec2(0, 24), label, {.ink = Ink::ash, .scale = 0.85});
    at.x += room;
  }
  return 62;
}

double Screens::DrawResult(Pen& pen, Vec2 at, double width) const {
  const Tally& tally = result.tally;
  const auto seconds = static_cast<int>(tally.seconds);
  const auto best = [&](campaign::Difficulty difficulty) {
    return Grouped(scores_.Best(result.scoreName, difficulty));
  };
  const double scoreWidth = pen.Text(at, Grouped(result.score) + " points",
                                     {Face::Heading, Ink::ember, Align::Left, 1, width - 134});
  const Vec2 beside = at + Vec2(scoreWidth + 18, 3);
  if (result.record) {
    pen.Slab(beside - Vec2(0, 13), {116, 26}, Ink::ember);
    pen.Text(beside + Vec2(58, 0), "New best", {Face::Label, Ink::night, Align::Centre, 0.8});
  }
  if (result.par > 0) {
    const Rank rank = Rank::Of(result.score, result.par);
    at.y += 38;
    const double taken = pen.Text(at, "Rank: " + rank.name, {Face::Label, Ink::ice}) + 14;
    pen.Text(at + Vec2(taken, 1), rank.next, {.ink = Ink::ash, .room = width - taken});
    at.y -= 14;
  }
  at.y += 52;
  const std::string accuracy =
      tally.shots > 0 ? Grouped(100LL * tally.hits / tally.shots) + "%" : "-";
  at.y += DrawFigures(
      pen, at, width, Ink::bone,
      {{"Reached", result.reached.empty() ? "-" : result.reached},
       {"Kills", Grouped(tally.kills)},
       {result.staged ? "Blindsides" : "Accuracy",
        result.staged ? Grouped(tally.blindsides) : accuracy},
       {"Chain", Grouped(tally.longestChain)},
       {"Time", Grouped(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + Grouped(seconds % 60)}});
  if (pen.Size().y >= roomyHeight && !result.level.empty()) {
    at.y += DrawFigures(pen, at, width, Ink::ember,
                        {{"Best on easy", best(campaign::Difficulty::Easy)},
                         {"Best on normal", best(campaign::Difficulty::Normal)},
                         {"Best on hard", best(campaign::Difficulty::Hard)}});
  }
  return at.y;
}

// Returns where the rows may start.
double Screens::DrawHead(Pen& pen, Vec2 at, double width) const {
  const bool roomy = pen.Size().y >= roomyHeight;
  if (Top() == Page::Title) {
    at.y = pen.Size().y * (roomy ? 0.17 : 0.12);
    DrawLogo(pen, at - Vec2(12, 0), {.room = width + 80});
    pen.Paragraph(at + Vec2(0, 68), "They creep up while you look away.\nLure, turn, shoot.",
                  {.ink = Ink::ember});
    return at.y + (roomy ? 126 : 108);
  }
  if (Top() == Page::End) {
    at.y += roomy ? 30 : 16;
    pen.Text(at, result.won ? "VICTORY" : "HUNTED DOWN",
             {Face::Title, result.won ? Ink::bone : Ink::blood, Align::Left, 0.75, width});
    at.y += roomy ? 62 : 54;
    const std::string& words = result.won ? result.ending : result.tally.epitaph.cause;
    at.y += pen.Paragraph(at, words.empty() ? result.name : words, {.room = width});
    if (!result.won) {
      at.y += pen.Paragraph(at, result.tally.epitaph.hint, {.ink = Ink::ice, .room = width});
    }
    return DrawResult(pen, at + Vec2(0, roomy ? 44 : 20), width) + (roomy ? 0 : -14);
  }
  pen.Text(at, Look().heading, {.face = Face::Heading, .room = width});
  if (Top() == Page::Levels && roomy) {
    const Vec2 card(width, 130);
    DrawPostcard(pen, levels[shownLevel_].look, shownLevel_, at + Vec2(0, 46), card);
    return at.y + card.y + 70;
  }
  if (Top() == Page::Confirm)
    return at.y + 70 + pen.Paragraph(at + Vec2(0, 52), doubted_.hint, {.room = width});
  if (Top() == Page::Pause) {
    const std::string where = result.name + (result.reached.empty() ? "" : ": " + result.reached);
    pen.Text(at + Vec2(0, 42), where, {.ink = Ink::ember, .room = width});
    pen.Text(at + Vec2(0, 66),
             Grouped(result.score) + " points, " + Grouped(std::llround(std::ceil(result.health))) +
                 " health",
             {.ink = Ink::ash, .room = width});
    return at.y + 92;
  }
  return at.y + 46;
}

void DrawLoading(Pen& pen, const std::string& what, double share) {
  const Vec2 centre = pen.Size() / 2.0, bar(360, 8);
  DrawLogo(pen, centre - Vec2(0, 50), {.align = Align::Centre, .scale = 0.8});
  pen.Meter(centre + Vec2(-bar.x / 2, 20), bar, share, Ink::ember);
  pen.Text(centre + Vec2(0, 58), what, {Face::Text, Ink::ash, Align::Centre, 1, 600});
}

}  // namespace ui
