// The media library on files: the assets folder, the shaders beside it, and what a level names.
#pragma once
#include <filesystem>
#include <memory>

#include "media/library.h"

namespace formats {

std::shared_ptr<const media::Library> OpenAssets(std::filesystem::path assets);

}  // namespace formats
