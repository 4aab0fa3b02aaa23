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

// The picture that an MD2 names, or one of its own name, or else the likeliest beside it; never
// `heightMap`. A guess gets a notice, and so does finding none.
std::optional<Skin> FindSkin(const media::Model& model, const std::filesystem::path& modelFile,
                             const io::Feedback& feedback = {},
                             const std::filesystem::path& heightMap = {});

}  // namespace formats
