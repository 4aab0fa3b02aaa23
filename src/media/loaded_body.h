// A model that is ready to draw: fitted, skinned, and with a clip for each action.
#pragma once
#include <array>
#include <filesystem>

#include "media/image.h"
#include "media/model.h"

namespace media {

// Standing makes a model 1 tall, with its feet at z = 0, centred and facing +x. AsMade keeps the
// file's own units and origin, as a held weapon needs.
enum class Fit { Standing, AsMade };

struct LoadedBody {
  Model model;
  Image skin;    // a plain one if the model has none. Its alpha is its glow
  Image cutOut;  // its alpha is below a half where the skin has a hole; empty if it has none
  std::array<Clip, actionCount> clips;
  bool hasDeathClip = false;                   // if not, the death clip is a pose to topple or fade
  std::vector<std::filesystem::path> sources;  // every file that it was made from

  const Clip& ClipFor(Action action) const { return clips[static_cast<std::size_t>(action)]; }
};

}  // namespace media
