// The numbers that a lecture may change while the game runs, each with its name, range and help.
#pragma once
#include <array>
#include <string_view>

struct Rules {
  double tickRate = 60;
  double gravity = 9.81;
  double swept = 1;
  double muzzleScale = 1;

  // The classic table. Distances are in AI units.
  double noticeDist = 4, safeDist = 6, attackDist = 1;
  double stareAngle = 40, awayAngle = 60, glareAngle = 20;

  // The hunter table.
  double gazeAngle = 22, reaction = 0.35, forget = 0.7, stagger = 0.35, flinch = 0.5;
};

struct Tunable {
  enum class Use { Physics, Classic, Hunter };

  std::string_view name;
  double Rules::*value;
  double low, high;
  Use use;
  std::string_view help;
};

inline constexpr auto tunables = [] {
  using enum Tunable::Use;
  return std::to_array<Tunable>({
      {"tick_rate", &Rules::tickRate, 10, 1000, Physics, "ticks a second"},
      {"gravity", &Rules::gravity, 0, 1000, Physics, "metres a second, every second"},
      {"swept", &Rules::swept, 0, 1, Physics, "1 for swept collision, 0 for discrete"},
      {"muzzle_scale", &Rules::muzzleScale, 0.05, 20, Physics, "multiplies every muzzle speed"},
      {"notice_dist", &Rules::noticeDist, 0, 100, Classic, "it reacts to an avatar this near"},
      {"safe_dist", &Rules::safeDist, 0, 100, Classic, "it stops fleeing this far away"},
      {"attack_dist", &Rules::attackDist, 0, 100, Classic, "it shoots from this near"},
      {"stare_angle", &Rules::stareAngle, 0, 180, Classic, "a look this close puts it to flight"},
      {"away_angle", &Rules::awayAngle, 0, 180, Classic, "a look this far off starts a chase"},
      {"glare_angle", &Rules::glareAngle, 0, 180, Classic, "a look this close ends a chase"},
      {"gaze_angle", &Rules::gazeAngle, 0, 180, Hunter, "half the width of the gaze cone"},
      {"reaction", &Rules::reaction, 0, 10, Hunter, "seconds that it takes to notice anything"},
      {"forget", &Rules::forget, 0, 10, Hunter, "seconds unwatched before it turns back"},
      {"stagger", &Rules::stagger, 0, 10, Hunter, "seconds that pain lasts"},
      {"flinch", &Rules::flinch, 0, 1, Hunter, "the share of a wind-up that a look can break"},
  });
}();
