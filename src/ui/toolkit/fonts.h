// The typefaces, baked for one size of picture. The common letters are baked at once. Any other
// that a font has is baked when a text first needs it, since all of them would take seconds.
#pragma once
#include <imgui.h>

#include <array>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace ui {

// Text and Mono are the system's fonts. The others are the game's own capitals.
enum class Face { Text, Mono, Label, Heading, Title };

// Needs ImGui's context and OpenGL's from the first BeginFrame on.
class Fonts {
 public:
  explicit Fonts(const std::filesystem::path& assets);  // throws io::Failure
  ~Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;

  void BeginFrame(float unit);  // the pixels in a point

  float Pixels(Face face) const;
  double Width(Face face, std::string_view text);  // in pixels, at the face's own size
  void Draw(ImDrawList& list, Face face, float pixels, ImVec2 corner, ImU32 colour,
            std::string_view text);

 private:
  static constexpr int faceCount = static_cast<int>(Face::Title) + 1;
  struct RareLetters;

  void BakeCommon();
  ImFont* Add(ImFontAtlas& atlas, Face face, const ImWchar* ranges, bool fillGaps);
  ImFont* FontFor(Face face, std::string_view text);  // good until the next call

  std::string textFile_, monoFile_, displayFile_;  // the fonts' bytes; empty for ImGui's own font
  float unit_ = 0;
  std::array<ImFont*, faceCount> common_{};
  std::array<std::unique_ptr<RareLetters>, faceCount> rare_;
};

}  // namespace ui
