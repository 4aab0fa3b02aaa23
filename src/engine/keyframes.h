// Keyframe animation: which two frames of a clip to blend, and by how much.
#pragma once
#include "data/model.h"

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

Keyframes PickKeyframes(const Clip& clip, Pose pose);
