// Dear ImGui, fed from the window's input, with fonts baked for the picture's size.
// Layouts are in points: a picture is 720 points high, unless it is narrow or the player scales it.
#pragma once
#include <imgui.h>

#include <filesystem>
#include <memory>

#include "platform/input.h"
#include "ui/toolkit/fonts.h"

namespace ui {

// One at a time, while the window's context lives.
class Gui {
 public:
  explicit Gui(const std::filesystem::path& assets);  // throws io::Failure
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  // ImGui's widgets and draw lists may be used between these two. They see the mouse, but no keys.
  void Begin(const platform::Input& input, int width, int height, double seconds, double scale = 1);
  void End();  // draws into the current framebuffer

  float Unit() const { return unit_; }  // pixels in a point
  Fonts& GetFonts() const { return *fonts_; }

 private:
  std::unique_ptr<Fonts> fonts_;
  float unit_ = 0;
};

}  // namespace ui
