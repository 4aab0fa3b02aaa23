// Finds a model's skin as a person would.
#pragma once
#include <filesystem>
#include <optional>

#include "io/feedback.h"
#include "media/image.h"
#include "media/model.h"

namespace formats {

struct Skin {
  std::filesystem::path file;
  media::Image image;
};

// The likeliest readable picture in the model's own folder. A path in the model lends only its
// base name, so that no model can make the game read a file elsewhere.
std::optional<Skin> FindSkin(const media::Model& model, const std::filesystem::path& modelFile,
                             const io::Feedback& feedback = {});

}  // namespace formats
