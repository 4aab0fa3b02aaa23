#include "audio/cues.h"

#include <cmath>

#include "campaign/hunt/beast.h"
#include "campaign/hunt/hunt.h"
#include "game/avatar.h"
#include "game/enemy.h"
#include "game/explosion.h"

namespace audio {

namespace {

constexpr double growlSeconds = 3.2, avatarStepSeconds = 0.36, slowestWalk = 2;
constexpr double behindGain = 1.7;  // what the player cannot see matters most
constexpr double pitchSpread = 0.07;
constexpr double huntCeiling = 0.42;  // the gain of all else in a hunt, so that a rear stands out
constexpr double oneVoice = 6;        // metres within which like sounds of one tick are one

Cue Named(std::string_view source, const char* standIn, const std::string& noise, Vec3 place,
          double gain, double range) {
  return {std::string(source) + '_' + noise, standIn + ('_' + noise), place, gain, range};
}

Cue InHead(const char* sound, double gain, double pitch = 1) {
  return {.sound = sound, .gain = gain, .pitch = pitch};
}

// A pellet's would come ten at once, and a blindside is heard with its kill.
bool IsSilent(const World& world, std::string_view effect) {
  return effect == "blindside" ||
         std::ranges::any_of(campaign::Scenario::Of(world).payloads, [&](const auto& weapon) {
           const auto& [name, payload] = weapon;
           return payload.pellets > 1 &&
                  (payload.wound == effect || world.level->weapons.at(name).effect == effect);
         });
}

std::optional<Cue> CueOfState(const World& world, const Event& event) {
  using campaign::Entered, campaign::Move;
  const auto voice = [&](const char* noise, double gain, double range) {
    return Named(event.name, "stalker", noise, event.point, gain, range);
  };
  if (Entered(event, Move::Rear) || Entered(event, Move::Spit)) {
    const auto* beast = world.Find<campaign::Beast>(event.id);
    if (beast != nullptr && !beast->began) return std::nullopt;  // a pack has one voice
    Cue rear = voice("rear", 1, 30);
    rear.urgent = true;
    return rear;
  }
  if (Entered(event, Move::Freeze)) return voice("freeze", 0.6, 16);
  if (Entered(event, Move::Charge)) return voice("charge", 0.4, 14);
  // The classic and the hunter tables have no moves, but their states' names are fixed.
  const bool beast = campaign::Is<Move>(event);
  if (beast ? Entered(event, Move::Attack) : event.to == attack.name)
    return voice("windup", 0.6, 16);
  if (event.to == "pain") return voice("pain", 0.5, 12);
  if (event.to == dying.name) return voice("death", 0.55, 14);
  return std::nullopt;
}

std::optional<Cue> CueOfHurt(const World& world, const Event& event) {
  using enum campaign::Harm;
  if (const auto* blow = campaign::DetailOf<campaign::Blow>(event)) {
    if (blow->harm == Burn) return InHead("burn", 0.25);
    if (blow->harm == Sink) return InHead("step", 0.3, 0.5);
    if (blow->harm == Cold) return std::nullopt;
  }
  if (event.id == world.player) return InHead("hurt", 0.75);
  if (event.other != world.player) return std::nullopt;
  const auto* wounded = campaign::DetailOf<campaign::Wounded>(event);
  if (wounded == nullptr || wounded->share >= 1) return InHead("hit", 0.25);
  return InHead("glance", 0.25, wounded->share > 0 ? 1 : 0.7);
}

// Each link of a chain is a semitone higher for a blindside, and a tone for another kill.
Cue CueOfKill(const campaign::KillDetail& kill) {
  const int links = kill.chain - 1;
  if (kill.blindside) return InHead("blindside", 0.36, std::exp2(std::clamp(links, 0, 12) / 12.0));
  return InHead("kill", 0.35, std::exp2(std::clamp(links, 0, 6) / 6.0));
}

std::optional<Cue> CueOf(const World& world, const media::Art& art, const Event& event) {
  using Kind = Event::Kind;
  const bool own = event.id == world.player;
  switch (event.kind) {
    case Kind::Fire: {
      Cue shot =
          Named(event.name, own ? "rifle" : "bolt", "shot", event.point, own ? 0.5 : 0.9, 12);
      if (own) shot.place.reset();
      return shot;
    }
    case Kind::Join: {
      if (world.Find<Explosion>(event.id) == nullptr || IsSilent(world, event.name)) break;
      const auto effect = world.level->effects.find(std::string(event.name));
      if (effect == world.level->effects.end() || effect->second.bursts.empty()) break;
      if (event.name == "decoy") return InHead("decoy", 0.4);
      if (event.name == "frost") return Named("heavy", "stalker", "freeze", event.point, 0.6, 16);
      const double light = art.flashes.contains(effect->first) ? art.flashes.at(effect->first) : 0;
      // The farther its flash reaches, the louder it is.
      return Named(event.name, "bolt", "burst", event.point, std::min(0.4 + light / 25, 1.0),
                   8 + light);
    }
    case Kind::State: return CueOfState(world, event);
    case Kind::Hurt: return CueOfHurt(world, event);
    case Kind::Kill: return CueOfKill(campaign::DetailOfKill(event));
    case Kind::Wave: return InHead("wave", 0.55);
    case Kind::Own: {
      const auto* healed = campaign::DetailOf<campaign::Healed>(event);
      if (healed != nullptr && healed->byPickup) return InHead("pickup", 0.5);
      if (campaign::Is<campaign::StoneLit>(event)) return InHead("stone", 0.4);
      if (campaign::Is<campaign::CardTaken>(event)) return InHead("card", 0.4);
      break;
    }
    default: break;
  }
  return std::nullopt;
}

// Whether a count that has just grown by `growth` has passed a whole number.
bool Passed(double count, double growth) { return std::floor(count) != std::floor(count - growth); }

bool SoundAlike(const Cue& a, const Cue& b) {
  return a.sound == b.sound && a.place.has_value() == b.place.has_value() &&
         (!a.place || glm::distance(*a.place, *b.place) < oneVoice);
}

void AddBodyCues(const World& world, const Enemy& enemy, std::vector<Cue>& cues) {
  // A foot lands twice in each cycle of the run clip.
  const double cycles = glm::length(enemy.step) / enemy.kind->stride;
  const bool runs = enemy.pose.action == Action::Run || enemy.pose.action == Action::Charge;
  if (runs && Passed(2 * enemy.pose.phase, 2 * cycles)) {
    cues.push_back(Named(enemy.name, "stalker", "step", enemy.position, 0.5, 7));
  }
  const double tick = 1 / (world.rules.tickRate * growlSeconds);
  const double offset = Random(enemy.id).Between(0, 1);
  if (enemy.state->menace == 1 && Passed(world.tick * tick + offset, tick)) {
    cues.push_back(Named(enemy.name, "stalker", "growl", enemy.Eye(), 0.5, 10));
  }
}

}  // namespace

std::vector<Cue> CuesOf(const World& world, const media::Art& art) {
  std::vector<Cue> cues;
  for (const Event& event : world.events) {
    const std::optional<Cue> cue = CueOf(world, art, event);
    const auto alike = [&](const Cue& other) { return SoundAlike(*cue, other); };
    if (cue && std::ranges::none_of(cues, alike)) cues.push_back(*cue);
  }
  for (const Enemy* enemy : world.All<Enemy>()) AddBodyCues(world, *enemy, cues);
  const Avatar& avatar = Avatar::Of(world);
  const double speed = glm::length(avatar.step) * world.rules.tickRate;
  const double steps =
      (avatar.command.sprint ? 1.3 : 1) / (world.rules.tickRate * avatarStepSeconds);
  Random random = world.RandomFor(nobody);
  if (!avatar.airborne && speed > slowestWalk && Passed(world.tick * steps, steps)) {
    cues.push_back(InHead("step", 0.12, random.Around(1, 2 * pitchSpread)));
  }
  const bool hunt = campaign::Hunt::Of(world) != nullptr;
  for (Cue& cue : cues) {
    if (!cue.standIn.empty()) cue.pitch = random.Around(1, pitchSpread);  // no two alike
    if (cue.place && glm::dot(Vec2(*cue.place - avatar.position), Heading(avatar.yaw)) < 0) {
      cue.gain *= behindGain;
    }
    if (hunt && !cue.urgent) cue.gain = std::min(cue.gain, huntCeiling);
  }
  return cues;
}

}  // namespace audio
