// The `inspect` command: describes a model, image, level or replay.
#pragma once
#include <filesystem>
#include <iostream>
#include <string>

namespace app {

struct InspectOptions {
  std::string file;
  bool json = false;
};

// Gives the exit status, or throws Failure to say what is wrong with the file.
int Inspect(const std::string& file, const std::filesystem::path& assets, bool json,
            std::ostream& out = std::cout);

}  // namespace app
