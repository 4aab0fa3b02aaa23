// Play, pause, slow motion and stepping, and who steers the avatar. After a rewind the recorded
// commands do, until the instructor gives one: that forgets the old future, and starts a branch.
#pragma once
#include "engine/game_loop.h"
#include "lecture/stepping/stepper.h"
#include "ui/controls.h"

namespace lecture {

class Transport {
 public:
  // Stands paused at `tick`, and runs on with no input if the recording is shorter.
  Transport(replay::Recording recording, int tick);
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;

  // Acts on the keys, and runs the ticks that are due.
  void Frame(const platform::Input& input, double seconds, const profile::Settings& settings);

  void Seek(int tick);
  void Change(const campaign::Tunable& tunable, double value);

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

  ui::Controls controls_;
  Command untouched_;  // what the controls give while nobody touches them
  GameLoop loop_;
  int gear_ = 0;
};

}  // namespace lecture
