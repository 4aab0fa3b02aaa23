// A column of rows beside the picture. ImGui scrolls it and follows the mouse; the board draws it.
#pragma once
#include <functional>

#include "lecture/panels/board.h"
#include "lecture/panels/slider_keys.h"

namespace lecture {

// What every part of the lecture's screen needs in one frame.
struct Desk {
  Board& board;
  const platform::Input& input;
  const std::function<std::string(platform::Key)>& keyLabel;
  SliderKeys& sliders;

  Vec2 Pointer() const { return board.FromPixels(input.pointer); }
  Vec2 Grabbed() const {  // where the left button last went down
    const ImVec2 pixels = ImGui::GetIO().MouseClickedPos[0];
    return board.FromPixels({pixels.x, pixels.y});
  }
  bool Clicked(Area area) const {
    return input.Pressed(platform::Key::MouseLeft) && area.Contains(Pointer());
  }
};

class Panel {
 public:
  Panel(const Desk& desk, const char* name, Area area);
  ~Panel();
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;

  Area Row(double height = rowHeight);
  Area LastRow() const { return last_; }
  void ScrollToLastRow();

  void Heading(std::string_view text);
  void Text(std::string_view text, Ink ink = Ink::bone);  // wrapped
  void Value(std::string_view name, std::string_view value, Ink ink = Ink::bone);

  // Each of these says whether the instructor has just changed it.
  bool Choice(std::string_view text, std::string_view note, bool chosen);
  bool Edit(Knob& knob);

  Board& board;

 private:
  void Switch(Knob& knob);
  void Slider(Knob& knob);

  const Desk& desk_;
  Area last_;
  int rows_ = 0, switches_ = 0;
};

}  // namespace lecture
