// Tells of notices and long loads on standard error, since standard output belongs to the trace.
#pragma once
#include <iostream>

#include "io/feedback.h"

namespace app {

inline io::Feedback ConsoleFeedback() {
  return {.notice = [](const std::string& line) { std::cerr << "blindside: " << line << '\n'; },
          .progress = [](const std::string& stage, double) { std::cerr << stage << "...\n"; }};
}

}  // namespace app
