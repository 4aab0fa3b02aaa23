// Parses the command line, and runs the command that it names.
#pragma once
#include <string>
#include <vector>

namespace app {

// The first argument is the program's name. Gives the exit status, or throws Failure.
int RunCommandLine(const std::vector<std::string>& arguments, const std::string& version);

}  // namespace app
