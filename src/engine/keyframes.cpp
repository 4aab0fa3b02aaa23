#include "engine/keyframes.h"

#include <algorithm>
#include <cmath>

Keyframes PickKeyframes(const Clip& clip, Pose pose) {
  // A loop blends its last frame back into its first. Death stops on its last.
  const double frame = pose.action == Action::Death
                           ? std::clamp(pose.phase, 0.0, 1.0) * (clip.count - 1)
                           : (pose.phase - std::floor(pose.phase)) * clip.count;
  const int whole = static_cast<int>(frame);
  return {clip.first + whole % clip.count, clip.first + (whole + 1) % clip.count, frame - whole};
}
