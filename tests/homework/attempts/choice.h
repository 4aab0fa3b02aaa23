// attempts_test.py puts the body of each function in this folder into a students' copy, so that one
// build serves all attempts. The variable ATTEMPT names one other right way to take, or one mistake
// to make; with none the answer is right.
#include <cstdlib>
#include <string_view>

inline bool Way(std::string_view name) {
  static const char* const variable = std::getenv("ATTEMPT");
  static const std::string_view chosen = variable == nullptr ? "" : variable;
  return name == chosen;
}

inline bool Mistake(std::string_view name) { return Way(name); }
