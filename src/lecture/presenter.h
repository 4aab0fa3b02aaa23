// How the instructor wants things shown. It holds for every scene, and outlasts a spell of play.
#pragma once
#include <set>

#include "lecture/panels/knob.h"

namespace lecture {

struct Presenter {
  enum Layout { Both, CodeOnly, PictureOnly };

  Knob layout = Knob::Choice("layout", "", {"both", "code", "picture"});
  Knob theme = Knob::Choice("theme", "", {"dark", "light"});
  Knob textSize{.name = "text_size", .value = 1, .low = 1, .high = 1.5, .step = 0.125};
  Knob allAnswers = Knob::Switch("answers", "", false);
  std::set<std::string> answers;  // the functions that have been asked for, one by one
  bool bare = false;              // the picture alone
};

}  // namespace lecture
