// The program's commands. Each gives the exit status, or throws Failure.
#pragma once
#include <filesystem>
#include <ostream>

#include "app/options.h"

namespace app {

// These open the window.
int OpenTitle(const Options& options, const std::filesystem::path& assets);
int OpenGame(const Options& options, const std::filesystem::path& assets);
int OpenLecture(const Options& options, const std::filesystem::path& assets);

int Simulate(const Options& options, const std::filesystem::path& assets);
int Screenshot(const Options& options, const std::filesystem::path& assets);
int Probe(const Options& options, const std::filesystem::path& assets);
int Inspect(const std::string& file, const std::filesystem::path& assets, bool json,
            std::ostream& out);

}  // namespace app
