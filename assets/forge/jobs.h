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
void MakeHeightMaps(const std::filesystem::path& assets);
void MakeSkies(const std::filesystem::path& assets);
void MakeDetailTiles(const std::filesystem::path& assets);
void MakeProps(const std::filesystem::path& assets);
void MakeTeachingMap(const std::filesystem::path& assets);

// Creatures, weapons and effects.
void MakeStalker(const std::filesystem::path& assets);
void MakeRunner(const std::filesystem::path& assets);
void MakeHeavy(const std::filesystem::path& assets);
void MakeElder(const std::filesystem::path& assets);
void MakeStatue(const std::filesystem::path& assets);
void MakeBasilisk(const std::filesystem::path& assets);
void MakeSpitter(const std::filesystem::path& assets);
void MakeWarden(const std::filesystem::path& assets);
void MakeGear(const std::filesystem::path& assets);
void MakeSprites(const std::filesystem::path& assets);

// Sounds.
void MakeSounds(const std::filesystem::path& assets);
void MakeMusic(const std::filesystem::path& assets);

// Lettering.
void MakeLettering(const std::filesystem::path& assets);
void MakeIcon(const std::filesystem::path& assets);

// The classic program's pictures, which are made from the land, the sky and the lettering.
void MakeClassic(const std::filesystem::path& assets);
void MakeClassicSprites(const std::filesystem::path& assets);  // a part of that

inline const std::vector<Job> jobs = {
    // Land and sky.
    {"heights", MakeHeightMaps},
    {"skies", MakeSkies},
    {"tiles", MakeDetailTiles},
    {"props", MakeProps},
    {"teaching", MakeTeachingMap},

    // Creatures, weapons and effects.
    {"stalker", MakeStalker},
    {"runner", MakeRunner},
    {"heavy", MakeHeavy},
    {"elder", MakeElder},
    {"statue", MakeStatue},
    {"basilisk", MakeBasilisk},
    {"spitter", MakeSpitter},
    {"warden", MakeWarden},
    {"gear", MakeGear},
    {"sprites", MakeSprites},

    // Sounds.
    {"sounds", MakeSounds},
    {"music", MakeMusic},

    // Lettering.
    {"lettering", MakeLettering},
    {"icon", MakeIcon},

    {"classic", MakeClassic},
};
