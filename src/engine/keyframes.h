// Keyframe animation: which two frames of a clip to blend, and by how much.
#pragma once
#include <algorithm>
#include <cmath>
#include <string>

// What a body can be seen doing. Each plays one of its model's clips.
enum class Action { Stand, Run, Attack, Pain, Salute, Death, Rear, Freeze, Charge };

// A run of keyframes.
struct Clip {
  std::string name;
  int first = 0, count = 1;
};

// A moment of an action. The phase counts plays of its clip: 0.5 is half way through the first.
struct Pose {
  Action action = Action::Stand;
  double phase = 0;
};

// Each vertex lies at mix(frames[from], frames[to], blend).
struct Keyframes {
  int from, to;
  double blend;
};

inline Keyframes PickKeyframes(const Clip& clip, Pose pose) {
  // A loop blends its last frame back into its first. Dying and rearing stop on their last.
  const double frame = pose.action == Action::Death || pose.action == Action::Rear
                           ? std::clamp(pose.phase, 0.0, 1.0) * (clip.count - 1)
                           : (pose.phase - std::floor(pose.phase)) * clip.count;
  const int whole = static_cast<int>(frame);
  return {clip.first + whole % clip.count, clip.first + (whole + 1) % clip.count, frame - whole};
}
