// How the tick's time grows with the number of objects, and memory with the length of play.
#pragma once
#include <filesystem>

#include "report.h"

void MeasureTicks(const Report& report, const std::filesystem::path& assets);
