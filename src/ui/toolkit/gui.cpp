#include "ui/toolkit/gui.h"

#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>

#include "render/gl/gl.h"

namespace ui {

Gui::Gui(const std::filesystem::path& assets) : fonts_(std::make_unique<Fonts>(assets)) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplOpenGL3_Init(render::glslVersion);
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

static void FeedMouse(const platform::Input& input) {
  constexpr platform::Key buttons[] = {platform::Key::MouseLeft, platform::Key::MouseRight,
                                       platform::Key::MouseMiddle};
  ImGuiIO& io = ImGui::GetIO();
  const glm::vec2 pointer(input.pointer);
#if IMGUI_VERSION_NUM >= 18700
  io.AddMousePosEvent(pointer.x, pointer.y);
  io.AddMouseWheelEvent(0, static_cast<float>(input.wheel));
  for (int i = 0; i < 3; ++i) io.AddMouseButtonEvent(i, input.Held(buttons[i]));
#else
  io.MousePos = {pointer.x, pointer.y};
  io.MouseWheel = static_cast<float>(input.wheel);
  for (int i = 0; i < 3; ++i) io.MouseDown[i] = input.Held(buttons[i]);
#endif
}

void Gui::Begin(const platform::Input& input, int width, int height, double seconds, double scale) {
  // However large the scale, 640 by 480 points always fit. Steps spare a resize most of the baking.
  constexpr double steps = 24, largest = 4.5, shortestFrame = 1e-4;
  const double natural = std::min(width / 960.0, height / 720.0);
  const double wanted = std::min({natural * scale, natural * 1.5, largest});
  const auto unit = static_cast<float>(std::max(std::floor(wanted * steps + 1e-6), 1.0) / steps);
  if (unit != unit_) {
    unit_ = unit;
    ImGui::GetStyle() = ImGuiStyle();
    ImGui::GetStyle().ScaleAllSizes(std::max(unit_, 1.0F));
  }
  fonts_->BeginFrame(unit_);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
  io.DeltaTime = static_cast<float>(std::max(seconds, shortestFrame));
  FeedMouse(input);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

void Gui::End() {
  ImGui::Render();
  glUseProgram(0);  // ImGui restores the program that it finds, which may have been deleted since
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace ui
