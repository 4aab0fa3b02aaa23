// PickKeyframes, judged by the share that each frame has in the picture. So {3, 4, 1} and {4, 5, 0}
// are the same answer.
#include "engine/keyframes.h"

#include <map>

#include "catch.h"

namespace {

void CheckShares(int first, int count, Pose pose, std::map<int, double> expected) {
  const Clip clip{.first = first, .count = count};
  const Keyframes got = PickKeyframes(clip, pose);
  INFO("the clip of frames " << first << " to " << first + count - 1 << ", at phase " << pose.phase
                             << ", gave {" << got.from << ", " << got.to << ", " << got.blend
                             << "}");
  REQUIRE(std::min(got.from, got.to) >= first);
  REQUIRE(std::max(got.from, got.to) < first + count);
  for (int frame = first; frame < first + count; ++frame) {
    const double share =
        (frame == got.from ? 1 - got.blend : 0) + (frame == got.to ? got.blend : 0);
    INFO("frame " << frame << " should have a share of " << expected[frame]);
    REQUIRE(share == Approx(expected[frame]).margin(1e-4));
  }
}

}  // namespace

// A clip is written as its first frame and its count.

TEST_CASE("A loop spends the same time between each two frames", "[animation][keyframes]") {
  CheckShares(0, 4, {Action::Run, 0}, {{0, 1}});
  CheckShares(0, 4, {Action::Run, 0.25}, {{1, 1}});
  CheckShares(0, 4, {Action::Run, 0.3}, {{1, 0.8}, {2, 0.2}});
  CheckShares(0, 4, {Action::Run, 0.7}, {{2, 0.2}, {3, 0.8}});
}

TEST_CASE("A clip may begin anywhere in the model, and be one frame", "[animation][keyframes]") {
  CheckShares(41, 5, {Action::Stand, 0.5}, {{43, 0.5}, {44, 0.5}});
  CheckShares(7, 1, {Action::Stand, 0.6}, {{7, 1}});
  CheckShares(7, 1, {Action::Death, 0.6}, {{7, 1}});
}

TEST_CASE("A loop blends its last frame into its first, and goes on", "[animation][keyframes]") {
  for (const Action action : {Action::Stand, Action::Run, Action::Attack, Action::Pain,
                              Action::Salute, Action::Freeze, Action::Charge}) {
    CheckShares(10, 4, {action, 0.8}, {{13, 0.8}, {10, 0.2}});
    CheckShares(10, 4, {action, 1}, {{10, 1}});
    CheckShares(10, 4, {action, 57.3}, {{11, 0.8}, {12, 0.2}});
  }
}

TEST_CASE("Just before phase 0 a loop is near its end", "[animation][keyframes]") {
  CheckShares(10, 4, {Action::Run, -0.05}, {{13, 0.2}, {10, 0.8}});
  CheckShares(10, 4, {Action::Run, -1e-20}, {{10, 1}});
}

TEST_CASE("Dying and rearing play once, from first frame to last", "[animation][keyframes]") {
  for (const Action action : {Action::Death, Action::Rear}) {
    INFO("in the action " << (action == Action::Death ? "Death" : "Rear"));
    CheckShares(20, 5, {action, -0.1}, {{20, 1}});
    CheckShares(20, 5, {action, 0.5}, {{22, 1}});
    CheckShares(20, 5, {action, 0.95}, {{23, 0.2}, {24, 0.8}});
    CheckShares(20, 5, {action, 1}, {{24, 1}});
    CheckShares(20, 5, {action, 2.3}, {{24, 1}});
  }
}
