// From the names of a model's frames to its clips, and from those to what each action plays.
#pragma once
#include <string>
#include <vector>

#include "data/model.h"

// "run1" to "run6" make the clip "run"; "pain201" starts "pain2".
std::vector<Clip> SplitIntoClips(const std::vector<std::string>& frameNames);

// The clip whose name is usual for this action; null if there is none.
const Clip* UsualClip(const std::vector<Clip>& clips, Action action);
