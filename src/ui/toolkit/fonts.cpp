#include "ui/toolkit/fonts.h"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <deque>

#include "io/failure.h"
#include "io/files.h"
#include "platform/system.h"
#include "render/gl/gl.h"

// From 1.92 on, ImGui itself bakes each letter as it is needed.
#define BLINDSIDE_BAKES_FONTS (IMGUI_VERSION_NUM < 19200)

namespace ui {

constexpr std::array<float, 5> facePoints = {19, 18, 25, 50, 124};  // by Face

// Latin-1, dashes and quotes, arrows, and a few signs of mathematics.
constexpr ImWchar commonRanges[] = {0x20,   0xff,   0x2010, 0x2026, 0x2190, 0x2193,
                                    0x2212, 0x221e, 0x2248, 0x2265, 0};
constexpr ImWchar titleRanges[] = {' ', ' ', '?', 'Z', 0};

// ImGui's atlas cannot change within a frame. So a text with a rare letter is drawn from a small
// atlas of its face's own, which holds just the letters of such texts and is baked anew as it
// grows.
struct Fonts::RareLetters {
  ImFontGlyphRangesBuilder letters;
  ImVector<ImWchar> ranges;
  ImFontAtlas atlas;
  // The last is the atlas's. This frame may have drawn with the others.
  std::deque<render::Texture> textures;
};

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
  if (sum != wholeSum) io::FailIn(path, "not a TrueType font, or a damaged one");
  return bytes;
}

Fonts::Fonts(const std::filesystem::path& assets)
    : textFile_(FirstFont(platform::SystemFonts())),
      monoFile_(FirstFont(platform::SystemMonoFonts())),
      displayFile_(ReadDisplayFont(assets / "fonts" / "display.ttf")) {}

Fonts::~Fonts() = default;

void Fonts::BeginFrame(float unit) {
  if (unit != unit_) {
    unit_ = unit;
    rare_ = {};
    BakeCommon();
  }
  for (const auto& rare : rare_) {
    while (rare && rare->textures.size() > 1) rare->textures.pop_front();
  }
}

float Fonts::Pixels(Face face) const {
  constexpr float smallest = 6;
  return std::max(std::round(facePoints[static_cast<int>(face)] * unit_), smallest);
}

// With `fillGaps`, the text font lends the letters that the face's own lacks.
ImFont* Fonts::Add(ImFontAtlas& atlas, Face face, const ImWchar* ranges, bool fillGaps) {
  const auto add = [&](std::string& file, bool merge) {
    ImFontConfig config;
    config.SizePixels = Pixels(face);
    config.MergeMode = merge;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    if (file.empty()) return atlas.AddFontDefault(&config);
    config.FontDataOwnedByAtlas = false;
    return atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), config.SizePixels,
                                      &config, ranges);
  };
  std::string& own = face == Face::Text ? textFile_ : face == Face::Mono ? monoFile_ : displayFile_;
  ImFont* font = add(own, false);
  if (fillGaps && face != Face::Text) add(textFile_, true);
  return font;
}

void Fonts::BakeCommon() {
  [[maybe_unused]] const bool first = common_[0] == nullptr;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (int i = 0; i < faceCount; ++i) {
    const auto face = static_cast<Face>(i);
    common_[i] = Add(atlas, face, face == Face::Title ? titleRanges : commonRanges,
                     face == Face::Label || !BLINDSIDE_BAKES_FONTS);
  }
#if BLINDSIDE_BAKES_FONTS
  atlas.Build();
  for (ImFont* font : common_) {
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

#if BLINDSIDE_BAKES_FONTS

template <class Test>
static bool AllLetters(std::string_view text, Test test) {
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    unsigned letter = 0;
    at += std::max(ImTextCharFromUtf8(&letter, at, end), 1);
    if (letter >= ' ' && !test(static_cast<ImWchar>(letter))) return false;
  }
  return true;
}

ImFont* Fonts::FontFor(Face face, std::string_view text) {
  ImFont* common = common_[static_cast<int>(face)];
  if (AllLetters(text, [&](ImWchar c) { return common->FindGlyphNoFallback(c) != nullptr; })) {
    return common;
  }
  std::unique_ptr<RareLetters>& rare = rare_[static_cast<int>(face)];
  if (!rare) rare = std::make_unique<RareLetters>();
  if (AllLetters(text, [&](ImWchar c) { return rare->letters.GetBit(c); }))
    return rare->atlas.Fonts[0];

  AllLetters(text, [&](ImWchar c) {
    rare->letters.AddChar(c);
    return true;
  });
  rare->letters.AddText(" ?\uFFFD");  // what stands in for a letter that no font has
  rare->ranges.clear();
  rare->letters.BuildRanges(&rare->ranges);
  rare->atlas.Clear();
  ImFont* font = Add(rare->atlas, face, rare->ranges.Data, true);
  unsigned char* texels = nullptr;
  glm::ivec2 size(0);
  rare->atlas.GetTexDataAsRGBA32(&texels, &size.x, &size.y);
  const render::Texture& texture = rare->textures.emplace_back(size, GL_RGBA8, texels);
  // ImTextureID is a pointer in some versions of ImGui and a number in others.
  rare->atlas.SetTexID((ImTextureID)std::uintptr_t{texture.Name()});
  rare->atlas.ClearTexData();
  return font;
}

#else

ImFont* Fonts::FontFor(Face face, std::string_view /*text*/) {
  return common_[static_cast<int>(face)];
}

#endif

double Fonts::Width(Face face, std::string_view text) {
  return FontFor(face, text)
      ->CalcTextSizeA(Pixels(face), FLT_MAX, 0, text.data(), text.data() + text.size())
      .x;
}

void Fonts::Draw(ImDrawList& list, Face face, float pixels, ImVec2 corner, ImU32 colour,
                 std::string_view text) {
  ImFont* font = FontFor(face, text);
#if BLINDSIDE_BAKES_FONTS
  list.PushTextureID(font->ContainerAtlas->TexID);
#endif
  list.AddText(font, pixels, corner, colour, text.data(), text.data() + text.size());
#if BLINDSIDE_BAKES_FONTS
  list.PopTextureID();
#endif
}

}  // namespace ui
