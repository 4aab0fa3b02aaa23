// The tags on the beasts ahead.
#include "ui/hud/icons.h"
#include "ui/hud/marks.h"

namespace ui {

using campaign::Beast;

constexpr std::size_t mostTags = 16;  // the nearest
constexpr double lowNerve = 0.4, tagInset = 28;

static bool CanLoseNerve(const Beast& beast) {
  return std::ranges::any_of(beast.Table(), [](const Row& row) {
    return std::ranges::any_of(row.when, [](const Condition& condition) {
      return condition.sense.name.ends_with("nerve");
    });
  });
}

std::optional<BeastTag> TagOf(const Beast& beast) {
  using enum BeastTag::Kind;
  if (!beast.solid) return std::nullopt;
  if (beast.Does() == campaign::Move::Freeze) return BeastTag{Frozen, 1 - beast.Progress()};
  if (beast.watched == 0) return std::nullopt;
  if (beast.Does() == campaign::Move::Charge) return BeastTag{Charging};
  if (beast.glare > 0) return BeastTag{Glaring};
  return BeastTag{Watched, CanLoseNerve(beast) ? std::optional(beast.NerveShare()) : std::nullopt};
}

// Four corners, as round a target.
static void DrawBrackets(Pen& pen, Vec2 centre, Vec2 reach) {
  const double arm = std::min(14.0, 0.5 * std::min(reach.x, reach.y));
  for (const Vec2 way : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
    const Vec2 corner = centre + way * reach;
    pen.Stroke({corner - Vec2(way.x * arm, 0), corner, corner - Vec2(0, way.y * arm)}, 2.5,
               Ink::ice);
  }
}

static void DrawTag(Pen& pen, const BeastTag& tag, Vec2 at) {
  const auto meter = [&](Vec2 size, Ink ink) {
    if (tag.meter) pen.Meter(at - size / 2.0, size, *tag.meter, ink);
  };
  const Vec2 above = at - Vec2(0, 15);
  switch (tag.kind) {
    case BeastTag::Kind::Watched: {
      const bool failing = tag.meter.value_or(1) < lowNerve;
      DrawEye(pen, above, failing ? 14 : 11, failing ? Ink::blood : Ink::bone);
      meter({34, 5}, failing ? Ink::blood : Ink::ember);
      break;
    }
    case BeastTag::Kind::Glaring:
      for (int turn = 0; turn < 360; turn += 45) {
        DrawSpike(pen, above + Heading(turn) * Vec2(15, 10), Heading(turn), {4, 11}, Ink::blood);
      }
      DrawEye(pen, above, 15, Ink::ember);
      break;
    case BeastTag::Kind::Frozen: meter({58, 7}, Ink::ice); break;
    case BeastTag::Kind::Charging:
      for (const Vec2 tip : {at, at - Vec2(0, 12)}) DrawChevron(pen, tip, {0, 1}, 13, Ink::blood);
      break;
  }
}

void DrawTags(Pen& pen, const World& world, const render::View& view) {
  std::vector<const Beast*> beasts = world.All<Beast>();
  std::erase_if(beasts, [](const Beast* beast) { return !TagOf(*beast); });
  std::ranges::sort(beasts, {}, &Beast::dist);
  beasts.resize(std::min(beasts.size(), mostTags));
  for (auto at = beasts.rbegin(); at != beasts.rend(); ++at) {
    const Beast& beast = **at;
    const BeastTag tag = *TagOf(beast);
    const bool inView = OnScreen(pen, view, beast.position + beast.centre).has_value();
    const auto head = Projected(pen, view, beast.position + upward * (1.1 * beast.height));
    const auto feet = Projected(pen, view, beast.position);
    if (!head || !feet || (!inView && beast.watched == 0)) continue;
    if (tag.kind == BeastTag::Kind::Frozen && inView) {
      const double tall = std::abs(feet->y - head->y);
      const double wide = tall * (beast.girth + 0.3) / (1.1 * beast.height);
      DrawBrackets(pen, (*head + *feet) / 2.0, {wide, tall / 2});
    }
    const Vec2 wanted = *head - Vec2(0, 12);
    const Vec2 place = glm::clamp(wanted, Vec2(tagInset, 2 * tagInset), pen.Size() - tagInset);
    DrawTag(pen, tag, place);
    if (!inView && place.x != wanted.x) {
      const Vec2 outward(wanted.x < place.x ? -1 : 1, 0);
      DrawSpike(pen, place + outward * 17.0 - Vec2(0, 15), outward, {5, 8}, Ink::bone);
    }
  }
}

}  // namespace ui
