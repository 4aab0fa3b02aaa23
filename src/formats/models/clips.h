// From the names of a model's frames to its clips, and from those to what each action plays.
#pragma once
#include <string>
#include <vector>

#include "media/art.h"
#include "media/model.h"

namespace formats {

inline constexpr std::array actionNames{"stand", "run",  "attack", "pain",  "salute",
                                        "death", "rear", "freeze", "charge"};

// A player's model has at least this many frames: its weapon has none for dying.
inline constexpr int shortestStandardModel = 173;

// "run1" to "run6" make the clip "run"; "pain201" starts "pain2". 198 frames whose names say
// nothing are taken for those of a standard player.
std::vector<Clip> SplitIntoClips(const std::vector<std::string>& frameNames);

// The clip whose name is usual for this action; null if there is none.
const Clip* UsualClip(const std::vector<Clip>& clips, Action action);

// For each action: the clip that the level names, or the usual one, or that of the nearest other
// action, or the first that is no death. `file` is for messages.
std::array<Clip, media::actionCount> ChooseClips(const std::vector<Clip>& clips,
                                                 const media::Appearance::Clips& named,
                                                 const std::string& file);

}  // namespace formats
