// What a loader tells the user while it works.
#pragma once
#include <functional>
#include <string>

namespace io {

struct Feedback {
  // Something was amiss, and the loader went on: one line of text.
  std::function<void(const std::string& line)> notice = [](const std::string&) {};

  // A stage of a long load begins, with this share of the whole done. Quick loads never call it.
  std::function<void(const std::string& stage, double done)> progress = [](const std::string&,
                                                                           double) {};
};

}  // namespace io
