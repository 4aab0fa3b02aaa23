// A lecture at 1024 by 768 with no window to see, and the words and pixels that a class would get.
#pragma once
#include "io/failure.h"
#include "lecture/lecture.h"
#include "lecture/shortcuts.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "platform/window.h"
#include "render/gl/gl.h"
#include "scratch.h"
#include "ui/toolkit/gui.h"

class LectureHall {
 public:
  explicit LectureHall(const std::string& scene) { Open(scene); }

  void Open(const std::string& scene, std::optional<int> tick = {}) {
    Open({std::make_shared<Definition>(LoadLevel(scene, assets))}, tick);
  }

  void Open(const Recording& game, std::optional<int> tick) {
    shown.emplace(
        LectureContext{.assets = assets,
                       .gui = gui_,
                       .settings = settings_,
                       .quality = Quality::Low,
                       .keyLabel = [](Key key) { return std::string(KeyName(key)); },
                       .presenter = presenter,
                       .reader = [this](std::string_view text,
                                        double share) { words.emplace_back(text, share); }},
        game, tick);
    Frame();
  }

  void Frame(const Input& input = {.pointer = Vec2(-1)}) {
    words.clear();
    target_.Bind();
    gui_.Begin(input, size.x, size.y, 1.0 / 60, presenter.textSize.value);
    shown->Frame(input, 1.0 / 60);
    gui_.End();
  }

  void Press(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      Input down{.pressed = {key}, .pointer = Vec2(-1)};
      down.held.set(static_cast<int>(key));
      Frame(down);
      Frame();
    }
  }

  void Set(std::initializer_list<std::string> settings) {
    for (const std::string& setting : settings) shown->Set(setting);
    Frame();
  }

  // All that can be read, run together.
  std::string Text() const {
    std::string all;
    for (const auto& [text, share] : words) all += text;
    return all;
  }
  bool Shows(const std::string& text) const { return Text().find(text) != std::string::npos; }

  // What is written next after this label in a panel.
  std::string After(const std::string& label) const {
    bool inPanel = false;
    for (std::size_t n = 0; n + 1 < words.size(); ++n) {
      inPanel |= words[n].first == "Rules";  // the last of its tabs
      if (inPanel && words[n].first == label) return words[n + 1].first;
    }
    throw Failure("the class cannot read " + label + ", only " + Text());
  }

  // The colours of a part of the screen, counted from its top left corner.
  std::vector<std::uint8_t> Pixels(glm::ivec2 corner, glm::ivec2 part) const {
    target_.Bind();
    std::vector<std::uint8_t> rgba(std::size_t{4} * part.x * part.y);
    glReadPixels(corner.x, size.y - corner.y - part.y, part.x, part.y, GL_RGBA, GL_UNSIGNED_BYTE,
                 rgba.data());
    return rgba;
  }

  static constexpr glm::ivec2 size{1024, 768};
  const std::filesystem::path assets = SourceFolder() / "assets";
  Presenter presenter;
  std::vector<std::pair<std::string, double>> words;  // each with the share of its full size

 private:
  Window window_{{.width = 64, .height = 64, .visible = false}};
  Gui gui_{assets};
  Settings settings_;
  Texture colours_{size, GL_RGBA8}, depths_{size, GL_DEPTH_COMPONENT24};
  RenderTarget target_{&colours_, &depths_};

 public:
  std::optional<Lecture> shown;  // it must go before the context does
};

// The share of two pictures' channels that differ enough to be seen.
inline double ShareChanged(const std::vector<std::uint8_t>& one,
                           const std::vector<std::uint8_t>& other) {
  double changed = 0;
  for (std::size_t n = 0; n < one.size(); ++n)
    changed += n % 4 != 3 && std::abs(one[n] - other[n]) > 6 ? 1 : 0;
  return changed / (0.75 * static_cast<double>(one.size()));
}
