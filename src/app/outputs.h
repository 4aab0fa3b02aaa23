// Keeps a run from writing over a file that it needs.
#pragma once
#include "io/failure.h"
#include "io/files.h"

namespace app {

// Throws Failure if the file that `option` names is one of the inputs, however either is spelled.
inline void RefuseInputAsOutput(const char* option, const std::string& output,
                                const std::vector<std::filesystem::path>& inputs) {
  for (const std::filesystem::path& input : inputs) {
    if (!io::SameFile(io::ToPath(output), input)) continue;
    throw io::Failure(output + ": " + option + " would overwrite " + io::ToUtf8(input) +
                      ", which this run reads; name another file");
  }
}

}  // namespace app
