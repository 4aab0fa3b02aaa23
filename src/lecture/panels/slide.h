// One function's source, coloured, as on a slide. It never shrinks: it wraps, and it scrolls.
#pragma once
#include "lecture/panels/panel.h"
#include "lecture/source_book.h"

namespace lecture {

class Slide {
 public:
  // `note` stands after the function's name. The line that holds `cue` is marked, and shown.
  void Draw(const Desk& desk, Area area, const Excerpt& excerpt, const std::string& note,
            const std::string& cue);

 private:
  std::string shown_;
  int top_ = 0;  // the first row in view
};

}  // namespace lecture
