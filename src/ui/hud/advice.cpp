#include "ui/hud/advice.h"

#include "campaign/hunt/beast.h"
#include "campaign/hunt/hunt.h"
#include "campaign/signals.h"
#include "game/avatar.h"
#include "ui/controls.h"

namespace ui {

using campaign::Beast;

static std::optional<Advice> Warning(const World& world) {
  constexpr double edgeWarning = 2;  // metres
  using enum Advice::Tone;
  double glare = 0;
  for (const Beast* beast : world.All<Beast>()) glare = std::max(glare, beast->glare);
  if (glare > 0) return Advice{"Its eye burns. Look away!", Danger, glare / Beast::glareDelay};

  const campaign::Hunt* hunt = campaign::Hunt::Of(world);
  const double sunk = hunt != nullptr ? hunt->still / campaign::Hunt::patience : 0;
  if (sunk > 1) return Advice{"You are sinking. Move!", Danger, 1};
  if (sunk > 0.5) return Advice{"The ground is giving way. Move", Calm, 2 * sunk - 1};

  const Vec2 place = Avatar::Of(world).position, room = world.ground->size / 2.0 - abs(place);
  const double arena = world.level->arena;
  if (std::min(room.x, room.y) < edgeWarning ||
      (arena > 0 && length(place) > arena - edgeWarning)) {
    return Advice{"The hunting ground ends here"};
  }
  return std::nullopt;
}

static std::optional<Advice> Coaching(const World& world, const KeyNames& keys) {
  using enum Advice::Tone;
  using campaign::Move;
  std::vector<const Beast*> beasts = world.All<Beast>();
  std::erase_if(beasts, [](const Beast* beast) { return !beast->solid; });
  if (beasts.empty()) return std::nullopt;
  const auto any = [&](Move move) { return std::ranges::count(beasts, move, &Beast::Does) > 0; };
  const bool watching = std::ranges::any_of(beasts, [](const Beast* b) { return b->watched > 0; });
  const std::string turn = KeyHint(keys.turnRound);
  std::string shoot = KeyHint(keys.fire);
  if (ScatterGunOf(world) && !keys.scatter.empty()) shoot += "  or scatter" + KeyHint(keys.scatter);

  if (any(Move::Freeze)) return Advice{"Frozen. Shoot!" + shoot, Now};
  if (any(Move::Rear) || any(Move::Spit)) return Advice{"It rears. Turn round!" + turn, Danger};
  if (any(Move::Charge)) return Advice{"It charges. Shoot!" + shoot, Danger};

  using enum campaign::HuntStage::Goal;
  const campaign::HuntStage* stage = campaign::CurrentWave(world).stage;
  if (stage != nullptr && (stage->until == Watching || stage->until == Charges)) {
    return Advice{watching ? "Keep looking: the bar under the eye is its nerve"
                           : "Turn until you see it" + turn};
  }
  return Advice{watching ? "Turn your back on it" + turn : "Good. Wait for it to rear"};
}

std::optional<Advice> AdviceFor(const World& world, const KeyNames& keys) {
  if (world.outcome != Outcome::Running) return std::nullopt;
  const std::optional<Advice> warning = Warning(world);
  return warning || !campaign::Scenario::Of(world).hunt.coach ? warning : Coaching(world, keys);
}

}  // namespace ui
