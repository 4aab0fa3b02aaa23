#include "lecture/panels/knob.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "io/failure.h"
#include "io/text.h"

namespace lecture {

static double RoundStep(double value) { return value < 1 ? 0.01 : value < 10 ? 0.1 : 1; }

Knob Knob::Choice(std::string name, std::string label, std::vector<std::string> words, int index) {
  const auto last = static_cast<double>(words.size() - 1);
  return {.name = std::move(name),
          .value = static_cast<double>(index),
          .high = last,
          .step = 1,
          .label = std::move(label),
          .words = std::move(words)};
}

Knob Knob::Switch(std::string name, std::string label, bool on) {
  return Choice(std::move(name), std::move(label), {"off", "on"}, on ? 1 : 0);
}

std::string Knob::Text(int digits) const {
  return words.empty() ? io::NumberText(value, digits) : words[Index()];
}

void Knob::Nudge(int steps) { Snap(value + steps * (step > 0 ? step : RoundStep(value))); }

void Knob::Snap(double wanted) {
  const double inOne = 1 / (step > 0 ? step : RoundStep(wanted));
  value = std::clamp(std::round(wanted * inOne) / inOne + 0.0, low, high);  // never minus zero
}

void Knob::Read(const std::string& text) {
  const std::string lower = io::Lower(text);
  const std::string word = lower == "true" ? "on" : lower == "false" ? "off" : lower;
  const auto found = std::ranges::find(words, word);
  if (found != words.end()) return Snap(static_cast<double>(found - words.begin()));

  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != 0 || !(number >= low && number <= high)) {
    std::string takes = "a number from " + io::NumberText(low) + " to " + io::NumberText(high);
    for (const std::string& one : words)
      &one == words.data() ? takes.assign(one) : takes.append(" or ").append(one);
    throw io::Failure(name + " takes " + takes + ", not " + io::Quoted(text));
  }
  value = number;
  if (step > 0) Snap(number);
}

}  // namespace lecture
