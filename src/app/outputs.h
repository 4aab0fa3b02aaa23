// Keeps a run from writing over a file that it needs.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace app {

// Throws Failure if the file that `option` names is one of the inputs, however either is spelled.
void RefuseInputAsOutput(const char* option, const std::string& output,
                         const std::vector<std::filesystem::path>& inputs);

}  // namespace app
