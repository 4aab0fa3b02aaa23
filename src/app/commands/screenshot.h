// The `screenshot` command. Its picture depends on the options alone: not on the stored settings,
// the screen's size or the clock.
#pragma once
#include <memory>

#include "app/match.h"

namespace app {

void Screenshot(const Options& options, std::unique_ptr<Match> match,
                const std::filesystem::path& assets);

}  // namespace app
