// Anyone's model, made ready to draw: fitted, skinned, and with a clip for each action.
#pragma once
#include <array>
#include <filesystem>

#include "io/feedback.h"
#include "media/art.h"
#include "media/image.h"
#include "media/model.h"

namespace formats {

struct LoadedBody {
  media::Model model;  // standing, it is 1 tall, with its feet at z = 0, centred, facing +x
  media::Image skin;   // a plain one if the model has none
  std::array<Clip, media::actionCount> clips;
  bool hasDeathClip = false;  // if not, the death clip is a pose to topple or fade

  const Clip& ClipFor(Action action) const { return clips[static_cast<std::size_t>(action)]; }
};

// AsMade keeps the file's own units and origin, as a held weapon needs.
enum class Fit { Standing, AsMade };

LoadedBody LoadBody(const media::Appearance& appearance, const std::filesystem::path& assets,
                    const io::Feedback& feedback = {}, Fit fit = Fit::Standing);

}  // namespace formats
