#include "audio/cues.h"

#include <cmath>

#include "campaign/events.h"
#include "game/avatar.h"
#include "game/enemy.h"
#include "game/explosion.h"

namespace audio {

namespace {

constexpr double growlSeconds = 3.2, avatarStepSeconds = 0.36, slowestWalk = 2;
constexpr double behindGain = 1.7;  // what the player cannot see matters most
constexpr double pitchSpread = 0.07;

Cue Named(std::string_view source, const char* standIn, const std::string& noise, Vec3 place,
          double gain, double range) {
  return {std::string(source) + '_' + noise, standIn + ('_' + noise), place, gain, range};
}

Cue InHead(const char* sound, double gain, double pitch = 1) {
  return {.sound = sound, .gain = gain, .pitch = pitch};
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
      if (world.Find<Explosion>(event.id) == nullptr) break;
      const auto effect = world.level->effects.find(std::string(event.name));
      if (effect == world.level->effects.end() || effect->second.bursts.empty()) break;
      const double light = art.flashes.at(effect->first);
      // The farther its flash reaches, the louder it is.
      return Named(event.name, "bolt", "burst", event.point, std::min(0.4 + light / 25, 1.0),
                   8 + light);
    }
    case Kind::State:
      if (event.to == "attack") return Named(event.name, "stalker", "windup", event.point, 0.6, 16);
      if (event.to == "pain") return Named(event.name, "stalker", "pain", event.point, 0.5, 12);
      if (event.to == "dying") return Named(event.name, "stalker", "death", event.point, 0.55, 14);
      break;
    case Kind::Hurt:
      if (own) return InHead("hurt", 0.75);
      return event.other == world.player ? std::optional(InHead("hit", 0.25)) : std::nullopt;
    case Kind::Kill:
      return InHead("kill", 0.35,
                    std::exp2(std::clamp(campaign::DetailOfKill(event).chain - 1, 0, 6) / 6.0));
    case Kind::Wave: return InHead("wave", 0.55);
    case Kind::Own:
      return campaign::Is<campaign::Healed>(event) ? std::optional(InHead("pickup", 0.5))
                                                   : std::nullopt;
    default: break;
  }
  return std::nullopt;
}

// Whether a count that has just grown by `growth` has passed a whole number.
bool Passed(double count, double growth) { return std::floor(count) != std::floor(count - growth); }

void AddBodyCues(const World& world, const Enemy& enemy, std::vector<Cue>& cues) {
  // A foot lands twice in each cycle of the run clip.
  const double cycles = glm::length(enemy.step) / enemy.kind->stride;
  if (enemy.pose.action == Action::Run && Passed(2 * enemy.pose.phase, 2 * cycles)) {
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
    if (const std::optional<Cue> cue = CueOf(world, art, event)) cues.push_back(*cue);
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
  for (Cue& cue : cues) {
    if (!cue.standIn.empty()) cue.pitch = random.Around(1, pitchSpread);  // no two alike
    if (cue.place && glm::dot(Vec2(*cue.place - avatar.position), Heading(avatar.yaw)) < 0) {
      cue.gain *= behindGain;
    }
  }
  return cues;
}

}  // namespace audio
