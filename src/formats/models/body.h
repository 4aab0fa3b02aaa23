// Anyone's model, made ready to draw: fitted, skinned, and with a clip for each action.
#pragma once
#include <filesystem>

#include "io/feedback.h"
#include "media/art.h"
#include "media/loaded_body.h"

namespace formats {

media::LoadedBody LoadBody(const media::Appearance& appearance, const std::filesystem::path& assets,
                           const io::Feedback& feedback = {},
                           media::Fit fit = media::Fit::Standing);

// The same, with the glow mask in the skin's alpha. The mask is a grey NAME_glow.png beside
// NAME.md2; a model with no such file has no glow.
media::LoadedBody LoadGlowingBody(const media::Appearance& appearance,
                                  const std::filesystem::path& assets, media::Fit fit);

}  // namespace formats
