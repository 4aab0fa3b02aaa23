// What `inspect --json` says of a file.
#pragma once
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/commands/commands.h"
#include "scratch.h"

inline nlohmann::json Inspected(const std::filesystem::path& file) {
  std::ostringstream out;
  app::Inspect(io::ToUtf8(file), SourceFolder() / "assets", true, out);
  return nlohmann::json::parse(out.str());
}
