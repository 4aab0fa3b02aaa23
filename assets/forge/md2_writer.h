// Bakes posed sculptures into an MD2 file, with its skin and its glow mask beside it.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "sculpture.h"

struct Keyframe {
  std::string name;  // its clip's, and its number in that clip
  Sculpture sculpture;
};

// Writes models/NAME.md2, NAME.png and NAME_glow.png. The skin is painted on the first keyframe.
void WriteModel(const std::filesystem::path& assets, const std::string& name,
                const std::vector<Keyframe>& keyframes);
