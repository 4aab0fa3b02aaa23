// A switch, a choice or a slider, with the name by which `--set` and a saved moment know it.
#pragma once
#include <string>
#include <vector>

namespace lecture {

struct Knob {
  // One that takes these words in turn.
  static Knob Choice(std::string name, std::string label, std::vector<std::string> words,
                     int index = 0);
  static Knob Switch(std::string name, std::string label, bool on);

  int Index() const { return static_cast<int>(value); }
  bool On() const { return value != 0; }
  std::string Text(int digits = 12) const;

  void Cycle() { value = value < high ? value + 1 : low; }
  void Nudge(int steps);
  void Snap(double wanted);            // to the nearest step within its range
  void Read(const std::string& text);  // throws Failure, which says what it takes

  std::string name;
  double value = 0, low = 0, high = 1;
  double step = 0.01;    // with 0, it takes any number, and snaps to one that is easy to say
  double perSecond = 0;  // it may run round with the game's clock, and so step and rewind with it
  double curve = 1;      // above 1, the small values have more of the track
  std::string label;     // in the panel, where that is not its name
  std::vector<std::string> words;
};

}  // namespace lecture
