// Dear ImGui, fed from the window's input, with fonts baked for the picture's size.
// Layouts are in points: a picture is 720 points high, unless it is narrow or the player scales it.
#pragma once
#include <imgui.h>

#include <array>
#include <filesystem>
#include <string>

#include "platform/input.h"

namespace ui {

// Text and Mono are the system's fonts. The others are the game's own capitals.
enum class Face { Text, Mono, Label, Heading, Title };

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
  ImFont* Font(Face face) const { return fonts_[static_cast<int>(face)]; }
  float FontPixels(Face face) const;
  void PushFont(Face face) const;  // until ImGui::PopFont

 private:
  void BakeFonts();
  ImFont* AddFont(std::string& file, Face face, const ImWchar* ranges, bool merge = false) const;

  std::string textFile_, monoFile_, displayFile_;  // the fonts' bytes; empty for ImGui's own font
  std::array<ImFont*, 5> fonts_{};
  float unit_ = 0;
};

}  // namespace ui
