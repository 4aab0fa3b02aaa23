// The most that the readers accept. Each is checked before the memory for it is taken.
#pragma once
#include "io/files.h"

namespace io {

inline constexpr int largestImageSide = 8193;
inline constexpr std::size_t largestImageFile = 600 * megabyte;

inline constexpr int mostModelFrames = 4096;
inline constexpr int mostModelVertices = 65536;
inline constexpr int mostModelTriangles = 131072;
inline constexpr int mostModelSkins = 1024;
inline constexpr std::size_t largestModelFile = 64 * megabyte;

inline constexpr std::size_t largestTextFile = 16 * megabyte;
inline constexpr int mostLevelObjects = 100000;
inline constexpr int mostWaves = 10000;
inline constexpr int mostDefinitions = 256;  // of kinds, weapons, effects, bursts or scatter rules
inline constexpr int mostTables = 120000, mostValues = 2000000;  // which that many objects need
inline constexpr int mostLevelFiles = 32;                        // a level and all that it includes
inline constexpr int deepestNesting = 16;                        // of tables and lists

inline constexpr int mostReplayTicks = 5000000;
inline constexpr std::size_t largestReplayFile = 512 * megabyte;
inline constexpr std::size_t mostLands = 16;  // of a journey

}  // namespace io
