// What the game needs from the operating system, apart from its window.
#pragma once
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace platform {

// The first call of main. Readies the standard streams, and returns the arguments as UTF-8, with
// the program's name first.
std::vector<std::string> StartProcess(int argc, char** argv);

// From now on SIGTERM, SIGINT and SIGHUP (on Windows: Ctrl+C, Ctrl+Break and closing the console)
// no longer end the process, so that it can save its work. A second Ctrl+C still does. Whoever
// calls this must ask StopRequested often. A visible Window does both, and then closes.
void CatchStopSignals();

// Empty until one of those has come. Then it is the status that a shell reports for a process which
// the signal ended, such as 130 for Ctrl+C. It costs one load, so it may be asked in every tick.
std::optional<int> StopRequested();

// Prints "blindside: MESSAGE" on standard error. On Windows with no console, shows it in a box.
void ReportFailure(const std::string& message);

// Found from the executable's own place; `shaders` lies beside it. Throws Failure.
std::filesystem::path AssetsFolder();

// The game's own folders among the user's. They may not exist yet; empty if the user has no home.
std::filesystem::path SettingsFolder();
std::filesystem::path DataFolder();

// Runs `work` while no other process does so for this folder. The system frees the lock even after
// a crash. Where it has no locks to give, `work` runs all the same.
void WithFolderLocked(const std::filesystem::path& folder, const std::function<void()>& work);

// Fonts of wide coverage that this system may have, the best first.
std::vector<std::filesystem::path> SystemFonts();
std::vector<std::filesystem::path> SystemMonoFonts();

// Loads OpenAL, which is optional. The result gives a function's address by its name, and is empty
// if the library is missing.
using SymbolFinder = std::function<void*(const char* name)>;
SymbolFinder LoadOpenAl();

// Drops what is written on standard error during `work`: ALSA chatters while it looks for a device.
void MuteStderr(const std::function<void()>& work);

// This process's threads whose names start so. Only Linux finds any.
std::vector<int> ThreadsNamed(const std::string& start);

// Confines one of those to some of the cores that the calling thread may use: the one that it is
// on, the others if there are any, or all.
enum class Cores { Own, Others, All };
void ConfineThread(int thread, Cores which);

}  // namespace platform
