// A column of rows, worked by the keyboard alone or by the mouse alone. A page lists its rows anew
// in every frame; the menu keeps only which one is selected.
#pragma once
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/input.h"
#include "ui/toolkit/pen.h"

namespace ui {

struct MenuRow {
  std::string label;
  std::string hint;
  std::function<void()> choose;  // Enter or a click
  std::string value;
  std::function<void(int)> step;      // left or right: -1 or 1
  std::function<void(double)> slide;  // a slider, dragged to a place from 0 to 1
  double place = 0;                   // where that slider stands
  std::vector<std::string> cells;     // two that can be selected, in place of a value
};

// The step that the arrows or W A S D ask for: right and down.
glm::ivec2 MenuDirection(const platform::Input& input);

class Menu {
 public:
  // Draws the rows within this box, and then acts on the input.
  void Run(Pen& pen, const platform::Input& input, const std::vector<MenuRow>& rows, Vec2 corner,
           Vec2 size);

  int Selected() const { return selected_; }
  int Cell() const { return cell_; }

 private:
  struct Layout;

  void DrawRow(Pen& pen, const Layout& layout, const MenuRow& row, int index) const;
  void DrawValue(Pen& pen, const Layout& layout, const MenuRow& row, int index) const;
  void ReadKeys(const platform::Input& input, const std::vector<MenuRow>& rows);
  void ReadMouse(const platform::Input& input, Vec2 pointer, const Layout& layout,
                 const std::vector<MenuRow>& rows);

  int selected_ = 0, cell_ = 0;
  int first_ = 0;  // the top row in view
  bool dragging_ = false;
  std::optional<Vec2> lastPointer_;  // a pointer that lies still selects nothing
};

}  // namespace ui
