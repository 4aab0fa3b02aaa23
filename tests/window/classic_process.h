// Runs the classic program, and looks at its window.
#pragma once
#include <algorithm>
#include <array>

#include "base/maths.h"
#include "game_process.h"
#include "scratch.h"
#include "x_window.h"

class ClassicProcess : public GameProcess {
 public:
  using Area = std::array<double, 4>;  // left, top, right and bottom, as shares of the window
  static constexpr Area score{0.3, 0, 0.7, 0.1}, healthBar{0.35, 0.9, 0.65, 1};
  static constexpr unsigned long white = 0xfff5e0, gold = 0xffcc33, red = 0xff3333;

  explicit ClassicProcess(const std::filesystem::path& home)
      : GameProcess(home, "", "", CLASSIC_EXE) {
    Until("the window", [&] {
      return Shell("xdotool search --onlyvisible --name '^Blindside classic$' >'" +
                   (home / "window").string() + "' 2>/dev/null");
    });
    window_ = std::stoul(ReadFile(home / "window"));
    const std::string id = std::to_string(window_);
    Send("windowmove --sync " + id + " 9 9");  // only what is on the screen can be read
    Send("mousemove --window " + id + " 427 240 windowfocus " + id);
    Until("the first frame", [&] { return Count(gold, score) > 0; });
  }

  std::vector<unsigned long> Pixels(Area area) const { return WindowPixels(window_, area); }

  int Count(unsigned long colour, Area area) const {
    return static_cast<int>(std::ranges::count(Pixels(area), colour));
  }

  glm::ivec3 Mean(Area area) const {
    const std::vector<unsigned long> pixels = Pixels(area);
    glm::ivec3 sum(0);
    for (const unsigned long rgb : pixels) sum += glm::ivec3(rgb >> 16, rgb >> 8 & 255, rgb & 255);
    return sum / static_cast<int>(pixels.size());
  }

  // Whether there is red within the ring that markers lie on.
  bool Marked() const { return Count(red, {0.25, 0.25, 0.75, 0.82}) > 0; }

  // Only the banner is this red, this high up.
  bool Lost() const { return Count(red, {0.2, 0.25, 0.8, 0.4}) > 2000; }

 private:
  unsigned long window_ = 0;
};
