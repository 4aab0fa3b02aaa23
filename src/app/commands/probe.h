// The `probe` command: the engine's own answers to geometry queries, as a reference for homework.
#pragma once
#include <filesystem>
#include <istream>
#include <ostream>
#include <string>

namespace app {

struct ProbeOptions {
  std::string level, heightmap;  // with neither, the ground is a plain
};

// Answers each line of `in` with a line of JSON. After the last, throws Failure if any was bad.
void Probe(const ProbeOptions& options, const std::filesystem::path& assets, std::istream& in,
           std::ostream& out);

}  // namespace app
