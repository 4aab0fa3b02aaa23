#include "lecture/stepping/transport.h"

#include <cmath>

#include "game/avatar.h"
#include "lecture/explain.h"
#include "lecture/shortcuts.h"

namespace lecture {

constexpr std::array slownesses = {1, 2, 4, 10, 30, 100};
constexpr int patienceSeconds = 30;  // of game time, for which RunUntil waits

Transport::Transport(replay::Recording recording, int tick, std::optional<campaign::Bot> bot)
    : timeline(std::move(recording)),
      stepper(timeline, [this] { return NextCommand(); }),
      newBot_(bot),
      bot_(std::move(bot)) {
  RunTo(tick);
}

void Transport::RunTo(int tick) {
  Seek(tick);
  while (timeline.Now().tick < tick) stepper.Forward(Stepper::Stride::Tick);
}

void Transport::Aim(double yaw, double pitch) {
  Command command = Held();
  command.Aim(yaw, pitch);
  controls_ = ui::Controls(command);
}

int Transport::Slowness() const { return slownesses[gear_]; }

void Transport::Follow(Command command) {
  controls_ = ui::Controls(command);
  // This wraps the yaw, as any frame will.
  controls_.Read({}, 0, profile::Settings(), command.weapon + 1);
  untouched_ = controls_.Newest();
}

void Transport::FollowAvatar() {
  const Avatar& avatar = Avatar::Of(timeline.Now());
  Follow({.yaw = avatar.command.yaw, .pitch = avatar.command.pitch, .weapon = avatar.held});
}

Command Transport::NextCommand() {
  const World& now = timeline.Now();
  if (Held() != untouched_) timeline.Branch();
  if (now.tick < timeline.End()) {
    const Command recorded = timeline.Recorded().commands[now.tick];
    Follow(recorded);
    return recorded;
  }
  // On a branch the bot must not remember the old future.
  if (std::exchange(botTick_, now.tick + 1) != now.tick) bot_ = newBot_;
  Command command = bot_ ? bot_->Decide(now) : controls_.Take();
  if (bot_) Follow(command);
  command.fire |= now.tick == 0 && timeline.Recorded().level->scene.fire;
  return command;
}

void Transport::Seek(int tick) {
  stepper.Seek(tick);
  FollowAvatar();
  lag = 0;
}

void Transport::Change(const campaign::Tunable& tunable, double value, bool fromStart) {
  const World& now = timeline.Now();
  const level::Scene& scene = timeline.Recorded().level->scene;
  if (!scene.rerun && !fromStart) return timeline.Change(tunable, value);

  // A shot's time counts from the end of the tick that fires it.
  const int firing = scene.fire && now.tick > 0 ? 1 : 0;
  const double seconds = (now.tick - firing) / now.rules.tickRate;
  stepper.Seek(0);
  timeline.Change(tunable, value);
  const long ticks = firing + std::lround(seconds * timeline.NextRules().tickRate);
  while (now.tick < ticks) stepper.Forward(Stepper::Stride::Tick);
}

void Transport::Steer(const platform::Input& input, double seconds,
                      const profile::Settings& settings) {
  // The mouse belongs to the panels and the digits to the scenes. A drag arrives as `look`.
  platform::Input keys = input;
  keys.wheel = 0;
  const auto taken = [](platform::Key key) {
    return key >= platform::Key::MouseLeft ||
           (key >= platform::Key::Digit0 && key <= platform::Key::Digit9);
  };
  for (int key = 0; key < platform::keyCount; ++key)
    keys.held[key] = keys.held[key] && !taken(static_cast<platform::Key>(key));
  std::erase_if(keys.pressed, taken);
  const auto weapons = Avatar::Of(timeline.Now()).weapons.size();
  controls_.Read(keys, seconds, settings, static_cast<int>(weapons),
                 ui::ScatterGunOf(timeline.Now()));
}

void Transport::RunUntil(std::optional<Event::Kind> kind) {
  using enum Event::Kind;
  const auto wanted = [&](Event::Kind met) {
    return kind ? met == kind : met == State || met == Hit || met == Join || met == Leave;
  };
  if (Held() != untouched_) timeline.Branch();
  const auto before = std::tuple(controls_, untouched_, bot_, botTick_);
  const auto ticks = static_cast<int>(patienceSeconds * timeline.NextRules().tickRate);
  const std::optional<Event> event = stepper.RunUntil(wanted, ticks);
  if (!event) std::tie(controls_, untouched_, bot_, botTick_) = before;
  notice = event ? Explain(*event, timeline.Now())
                 : "That does not happen in the next " + std::to_string(patienceSeconds) + " s";
  paused = true;
  inCalls |= event.has_value();
}

void Transport::StepByKeys(const platform::Input& input) {
  using enum Stepper::Stride;
  const int tick = timeline.Now().tick;
  const auto bind = [&](platform::Key back, platform::Key forward, Stepper::Stride stride) {
    if (!input.PressedOrRepeated(back) && !input.PressedOrRepeated(forward)) return;
    input.PressedOrRepeated(back) ? stepper.Back(stride) : stepper.Forward(stride);
    if (timeline.Now().tick < tick) FollowAvatar();
    paused = true;
    inCalls = stride != Tick;
  };
  bind(Shortcut::tickBack, Shortcut::tick, Tick);
  bind(Shortcut::phaseBack, Shortcut::phase, Phase);
  bind(Shortcut::callBack, Shortcut::call, Call);

  if (input.Pressed(Shortcut::until)) RunUntil(std::nullopt);
  if (input.Pressed(Shortcut::untilState)) RunUntil(Event::Kind::State);
  if (input.Pressed(Shortcut::untilHit)) RunUntil(Event::Kind::Hit);
  if (input.Pressed(Shortcut::untilJoin)) RunUntil(Event::Kind::Join);
  if (input.Pressed(Shortcut::untilLeave)) RunUntil(Event::Kind::Leave);
  if (input.Pressed(Shortcut::start)) Seek(0);
  if (input.Pressed(Shortcut::end)) Seek(timeline.End());
  if (input.PressedOrRepeated(Shortcut::secondBack)) {
    Seek(tick - static_cast<int>(timeline.Now().rules.tickRate));
  }
}

void Transport::Frame(const platform::Input& input, double seconds,
                      const profile::Settings& settings) {
  // A paused window rests between keys. That time must neither turn the avatar nor run the game.
  constexpr double longestPausedFrame = 1.0 / 30;
  if (paused) seconds = std::min(seconds, longestPausedFrame);
  if (!input.pressed.empty()) notice.clear();
  if (!bot_) Steer(input, seconds, settings);
  StepByKeys(input);

  if (input.Pressed(Shortcut::play)) paused = !paused;
  if (input.Pressed(Shortcut::slower) && gear_ + 1 < std::ssize(slownesses)) ++gear_;
  if (input.Pressed(Shortcut::faster) && gear_ > 0) --gear_;
  lag = 0;
  if (paused) return;
  inCalls = false;
  stepper.Finish();
  const int due = loop_.Advance(seconds / Slowness(), timeline.NextRules().tickRate);
  for (int tick = 0; tick < due; ++tick) stepper.Forward(Stepper::Stride::Tick);
  lag = loop_.lag;
}

}  // namespace lecture
