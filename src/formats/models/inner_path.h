// Where a path that is written inside a model may lead.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace formats {

// The places to try, the most exact first. Each folder exists. So that no model can make the game
// read a file elsewhere, they lie within the model's own folder, or within an ancestor that the
// path itself names, as "models/monsters/..." does.
std::vector<std::filesystem::path> PlacesOf(std::string path,
                                            const std::filesystem::path& modelFile);

}  // namespace formats
