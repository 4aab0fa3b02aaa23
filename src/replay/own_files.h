// The user's own models and pictures in a replay. People hand replays to each other, so a replay
// names such a file by its checksum and its bare name, and never by its folder.
#pragma once
#include <filesystem>

#include "io/feedback.h"
#include "level/definition.h"

namespace replay {

void HideFolders(level::Definition& level);

// Looks for each file near the replay and near the working folder. No hash depends on one, so a
// shipped file stands in, with a notice, for any that is gone, damaged or on another computer.
void FindOwnFiles(level::Definition& level, const std::filesystem::path& replay,
                  const std::filesystem::path& assets, const io::Feedback& feedback);

}  // namespace replay
