// The numbers that a lecture may change while the game runs, each with its name and range.
#pragma once
#include <algorithm>
#include <array>
#include <string_view>

#include "engine/rules.h"

namespace campaign {

// A threshold of the hunter table. The world keeps its value in Rules::more, once it is set.
struct Threshold {
  static constexpr std::array usual = {22.0, 0.35, 0.7, 0.35, 0.5};

  double operator()(const Rules& rules) const {
    return rules.more.empty() ? usual[index] : rules.more[index];
  }

  int index = 0;
};

inline constexpr Threshold gazeAngle{0}, reactionTime{1}, forgetTime{2}, staggerTime{3},
    flinchShare{4};

struct Tunable {
  enum class Use { Physics, Classic, Hunter };

  double Get(const Rules& rules) const {
    return use == Use::Hunter ? threshold(rules) : rules.*member;
  }

  void Set(Rules& rules, double value) const {
    if (rules.more.empty()) rules.more.assign(Threshold::usual.begin(), Threshold::usual.end());
    (use == Use::Hunter ? rules.more[threshold.index] : rules.*member) = value;
  }

  std::string_view name;
  double Rules::*member;
  double low, high;
  Use use;
  Threshold threshold = {};
};

inline constexpr auto tunables = [] {
  using enum Tunable::Use;
  return std::to_array<Tunable>({
      {"tick_rate", &Rules::tickRate, 10, 1000, Physics},
      {"gravity", &Rules::gravity, 0, 1000, Physics},
      {"swept", &Rules::swept, 0, 1, Physics},
      {"muzzle_scale", &Rules::muzzleScale, 0.05, 20, Physics},
      {"notice_dist", &Rules::noticeDist, 0, 100, Classic},
      {"safe_dist", &Rules::safeDist, 0, 100, Classic},
      {"attack_dist", &Rules::attackDist, 0, 100, Classic},
      {"stare_angle", &Rules::stareAngle, 0, 180, Classic},
      {"away_angle", &Rules::awayAngle, 0, 180, Classic},
      {"glare_angle", &Rules::glareAngle, 0, 180, Classic},
      {"gaze_angle", nullptr, 0, 180, Hunter, gazeAngle},
      {"reaction", nullptr, 0, 10, Hunter, reactionTime},
      {"forget", nullptr, 0, 10, Hunter, forgetTime},
      {"stagger", nullptr, 0, 10, Hunter, staggerTime},
      {"flinch", nullptr, 0, 1, Hunter, flinchShare},
  });
}();

// Null if none has this name.
inline const Tunable* FindTunable(std::string_view name) {
  const auto found = std::ranges::find(tunables, name, &Tunable::name);
  return found == tunables.end() ? nullptr : &*found;
}

}  // namespace campaign
