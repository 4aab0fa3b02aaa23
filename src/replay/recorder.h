// Writes one game as it goes. Nothing that it has written is ever taken back: a rewind changes no
// file, and a branch gets a new one.
#pragma once
#include <memory>

#include "replay/recording_files.h"
#include "replay/runner.h"

namespace replay {

class Recorder : public TickObserver {
 public:
  explicit Recorder(RecordingFiles& files) : files_(files) {}

  // Writes once a second. After a rewind, call Save before the next tick.
  void Ticked(const Recording& game, const World& world) override;

  // Writes whatever of the game no file has yet. `now` is any of its states.
  void Save(const Recording& game, const World& now);

 private:
  void Write(const Recording& game, const World& now, int firstUnchecked);

  RecordingFiles& files_;
  Recording written_;  // in the newest file
  std::unique_ptr<ReplayWriter> writer_;
  int checked_ = 0;  // so many ticks of the running game are known to be in that file
};

}  // namespace replay
