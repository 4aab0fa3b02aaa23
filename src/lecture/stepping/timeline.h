// A game's past, to be reached at any tick. It keeps the commands, and a copy of the world every
// so often: a seek starts from the copy before its tick, and runs the real ticks from there.
#pragma once
#include <map>
#include <string>
#include <vector>

#include "engine/world.h"
#include "replay/runner.h"

namespace lecture {

class Timeline {
 public:
  // A change of state, a hit, a join or a removal.
  struct Mark {
    int tick;
    Event::Kind kind;
    Id id;
    std::string text;
  };

  static constexpr std::size_t defaultBudget = std::size_t{150} << 20;

  // Plays the whole recording, and stands at its end. Its copies take `budget` bytes at most.
  explicit Timeline(replay::Recording recording, std::size_t budget = defaultBudget);

  const World& Start() const { return copies_.begin()->second; }
  const World& Before() const { return before_; }  // as the last tick began
  const World& Now() const { return now_; }
  int End() const { return recording_.End(); }
  const replay::Recording& Recorded() const { return recording_; }
  const std::vector<Mark>& Marks() const { return marks_; }
  std::size_t Bytes() const { return bytes_; }

  void Seek(int tick);

  // One tick, by the recorded command if there is one, and else by this one.
  void Advance(const Command& live);

  // Forgets the ticks after this one.
  void Branch();

  // Branches, and changes a rule from the next tick on.
  void Change(const campaign::Tunable& tunable, double value);
  Rules NextRules() const;

  // Runs the ticks that are new since it was made or last told, up to the one that wins or loses.
  void Tell(replay::TickObserver& observer);

  // The recording up to this tick.
  replay::Recording Past() const;

 private:
  void Remember();

  replay::Recording recording_;
  World before_, now_;
  std::map<int, World> copies_;
  std::vector<Mark> marks_;
  int told_ = End();
  int spacing_ = 60;  // ticks between copies; it doubles whenever they outgrow the budget
  std::size_t budget_, bytes_ = 0;
};

}  // namespace lecture
