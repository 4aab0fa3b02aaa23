// The forge: `forge ASSETS [JOB...]` makes the game's assets anew, all of them or those named.
#include <algorithm>
#include <exception>
#include <filesystem>
#include <iostream>
#include <span>
#include <string_view>

#include "jobs.h"

int main(int argc, char** argv) try {
  const std::span<char*> arguments(argv, static_cast<std::size_t>(argc));
  const auto isJob = [](std::string_view name) {
    return std::ranges::any_of(jobs, [&](const Job& job) { return job.name == name; });
  };
  if (arguments.size() < 2 || !std::ranges::all_of(arguments.subspan(2), isJob)) {
    std::cerr << "usage: forge ASSETS_FOLDER [JOB...]\njobs:";
    for (const Job& job : jobs) std::cerr << ' ' << job.name;
    std::cerr << '\n';
    return 2;
  }
  const auto wanted = arguments.subspan(2);
  for (const Job& job : jobs) {
    if (!wanted.empty() && std::find(wanted.begin(), wanted.end(), job.name) == wanted.end()) {
      continue;
    }
    std::cerr << "forge: " << job.name << '\n';
    job.make(arguments[1]);
  }
  return 0;
} catch (const std::exception& failure) {
  std::cerr << "forge: " << failure.what() << '\n';
  return 1;
}
