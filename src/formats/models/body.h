// Anyone's model, made ready to draw: fitted, skinned, and with a clip for each action.
#pragma once
#include <filesystem>

#include "io/feedback.h"
#include "media/art.h"
#include "media/loaded_body.h"

namespace formats {

// From an MD2 or glTF file. A grey NAME_glow.png beside it marks what glows.
media::LoadedBody LoadBody(const media::Appearance& appearance, const std::filesystem::path& assets,
                           const io::Feedback& feedback = {},
                           media::Fit fit = media::Fit::Standing);

}  // namespace formats
