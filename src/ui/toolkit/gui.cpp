#include "ui/toolkit/gui.h"

#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>

#include "io/failure.h"
#include "io/files.h"
#include "platform/system.h"
#include "render/gl/gl.h"

namespace ui {

constexpr std::array<float, 5> facePoints = {19, 18, 25, 50, 124};  // by Face

// Latin, Greek, Cyrillic, dashes and quotes, arrows, and a few signs of mathematics.
constexpr ImWchar textRanges[] = {0x20,   0x17f,  0x391,  0x3c9,  0x400,  0x45f,  0x2010, 0x2026,
                                  0x2190, 0x2193, 0x2212, 0x221e, 0x2248, 0x2265, 0};
constexpr ImWchar titleRanges[] = {' ', ' ', '?', 'Z', 0};

static std::string FirstFont(const std::vector<std::filesystem::path>& candidates) {
  for (const auto& path : candidates) {
    try {
      return io::ReadFile(path);
    } catch (const io::Failure&) {
      continue;  // each system has only some of them
    }
  }
  return {};
}

// ImGui's font reader trusts its input, and stops the program on a file that is no whole font.
static std::string ReadDisplayFont(const std::filesystem::path& path) {
  constexpr std::uint32_t wholeSum = 0xb1b0afba;  // of a TrueType file's big-endian 32-bit words
  std::string bytes = io::ReadFile(path);
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    sum += std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << (24 - 8 * (i % 4));
  }
  if (sum != wholeSum)
    throw io::Failure(io::ToUtf8(path) + ": not a TrueType font, or a damaged one");
  return bytes;
}

Gui::Gui(const std::filesystem::path& assets)
    : textFile_(FirstFont(platform::SystemFonts())),
      monoFile_(FirstFont(platform::SystemMonoFonts())),
      displayFile_(ReadDisplayFont(assets / "fonts" / "display.ttf")) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

float Gui::FontPixels(Face face) const {
  constexpr float smallest = 6;
  return std::max(std::round(facePoints[static_cast<int>(face)] * unit_), smallest);
}

void Gui::PushFont(Face face) const {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(Font(face), FontPixels(face));
#else
  ImGui::PushFont(Font(face));
#endif
}

ImFont* Gui::AddFont(std::string& file, Face face, const ImWchar* ranges, bool merge) const {
  ImFontConfig config;
  config.SizePixels = FontPixels(face);
  config.MergeMode = merge;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (file.empty()) return atlas.AddFontDefault(&config);
  config.FontDataOwnedByAtlas = false;
  return atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), config.SizePixels,
                                    &config, ranges);
}

void Gui::BakeFonts() {
  [[maybe_unused]] const bool first = Font(Face::Text) == nullptr;
  ImGui::GetIO().Fonts->Clear();
  const auto add = [&](Face face, std::string& file, const ImWchar* ranges) {
    fonts_[static_cast<int>(face)] = AddFont(file, face, ranges);
  };
  add(Face::Text, textFile_, textRanges);
  add(Face::Mono, monoFile_, textRanges);
  add(Face::Title, displayFile_, titleRanges);
  add(Face::Heading, displayFile_, textRanges);
  add(Face::Label, displayFile_, textRanges);
  // A level's name may have letters that the display font lacks.
  AddFont(textFile_, Face::Label, textRanges, true);
#if IMGUI_VERSION_NUM < 19200  // later versions keep the texture up to date themselves
  ImGui::GetIO().Fonts->Build();
  for (ImFont* font : fonts_) {
    for (const auto& [sign, plain] : {std::pair(u'→', '>'), {u'−', '-'}, {u'–', '-'}}) {
      if (font->FindGlyphNoFallback(sign) == nullptr) font->AddRemapChar(sign, plain);
    }
  }
  if (!first) {  // the first frame makes the first texture
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
#endif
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
    BakeFonts();
    ImGui::GetStyle() = ImGuiStyle();
    ImGui::GetStyle().ScaleAllSizes(std::max(unit_, 1.0F));
  }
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
