// Play, pause, slow motion and stepping, and who steers the avatar. After a rewind the recorded
// commands do, until the instructor gives one: that forgets the old future, and starts a branch.
#pragma once
#include "campaign/bot.h"
#include "engine/game_loop.h"
#include "lecture/stepping/stepper.h"
#include "ui/controls.h"

namespace lecture {

class Transport {
 public:
  // Stands paused at `tick`, and runs on if the recording is shorter. A bot gives every new
  // command.
  Transport(replay::Recording recording, int tick, std::optional<campaign::Bot> bot = {});
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;

  // Acts on the keys, and runs the ticks that are due.
  void Frame(const platform::Input& input, double seconds, const profile::Settings& settings);

  void Seek(int tick);
  void RunTo(int tick);  // also past the timeline's end
  void Aim(double yaw, double pitch);

  // From the next tick on or, if the scene or the caller wants that, from the first.
  void Change(const campaign::Tunable& tunable, double value, bool fromStart = false);

  Command Held() const { return controls_.Newest(); }  // what the next live tick will get
  int Slowness() const;                                // 1 is real time

  Timeline timeline;
  Stepper stepper;
  bool paused = true;
  bool inCalls = false;  // the last step was of a call or a phase
  double lag = 0;        // see Canvas
  std::string notice;    // about the last key, until the next

 private:
  Command NextCommand();
  void Follow(Command command);
  void FollowAvatar();
  void Steer(const platform::Input& input, double seconds, const profile::Settings& settings);
  void StepByKeys(const platform::Input& input);
  void RunUntil(std::optional<Event::Kind> kind);

  std::optional<campaign::Bot> newBot_, bot_;
  int botTick_ = 0;  // the one that it expects next
  ui::Controls controls_;
  Command untouched_;  // what the controls give while nobody touches them
  GameLoop loop_;
  int gear_ = 0;
};

}  // namespace lecture
