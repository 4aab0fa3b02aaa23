// A prop's mesh, read from the binary PLY files that the forge writes.
#pragma once
#include <filesystem>

#include "media/prop_mesh.h"

namespace formats {

// Throws Failure for a file with any other layout than the forge's.
media::PropMesh ReadPropMesh(const std::filesystem::path& file);

}  // namespace formats
