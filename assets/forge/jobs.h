// What the forge can make. Each job writes its files under the assets folder.
#pragma once
#include <filesystem>
#include <string_view>
#include <vector>

struct Job {
  std::string_view name;
  void (*make)(const std::filesystem::path& assets);
};

// Land and sky.

// Creatures, weapons and effects.

// Sounds.

// Lettering.

inline const std::vector<Job> jobs = {
    // Land and sky.

    // Creatures, weapons and effects.

    // Sounds.

    // Lettering.
};
