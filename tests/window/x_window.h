// Reads back what an X window shows.
#pragma once
#include <array>
#include <vector>

// Each pixel as 0xRRGGBB. The area is left, top, right and bottom, as shares of the window.
std::vector<unsigned long> WindowPixels(unsigned long window, std::array<double, 4> area);
