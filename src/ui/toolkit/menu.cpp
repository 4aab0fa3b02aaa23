#include "ui/toolkit/menu.h"

#include <algorithm>
#include <cmath>

namespace ui {

constexpr double lowestRow = 28, tallestRow = 46, rowInset = 18;
constexpr double valueWidth = 230, sliderWidth = 150, arrowRoom = 20;

struct Menu::Layout {
  Vec2 corner;
  double width, rowHeight;
  int first, shown;

  double Middle(int row) const { return corner.y + (row - first + 0.5) * rowHeight; }
  double Right() const { return corner.x + width; }
  double ValueLeft() const { return Right() - valueWidth; }
};

static void DrawArrow(Pen& pen, Vec2 centre, Vec2 direction, Ink ink) {
  const Vec2 along = direction * 4.0, across(direction.y * 7, direction.x * 7);
  pen.Shape({centre + along, centre - along + across, centre - along - across}, ink);
}

// The letters do not repeat: one may still be held from walking.
glm::ivec2 MenuDirection(const platform::Input& input) {
  using enum platform::Key;
  const auto either = [&](platform::Key arrow, platform::Key letter) {
    return int{input.PressedOrRepeated(arrow) || input.Pressed(letter)};
  };
  return {either(Right, D) - either(Left, A), either(Down, S) - either(Up, W)};
}

void Menu::Run(Pen& pen, const platform::Input& input, const std::vector<MenuRow>& rows,
               Vec2 corner, Vec2 size) {
  const int count = static_cast<int>(rows.size());
  const double height = std::clamp(std::floor(size.y / count), lowestRow, tallestRow);
  const int shown = std::clamp(static_cast<int>(size.y / height), 1, count);
  selected_ = std::min(selected_, count - 1);
  first_ = std::clamp(first_, std::max(selected_ - shown + 1, 0), selected_);
  first_ = std::min(first_, count - shown);
  const Layout layout{corner, size.x, height, first_, shown};

  for (int row = first_; row < first_ + shown; ++row) DrawRow(pen, layout, rows[row], row);
  const Vec2 above(corner.x + size.x / 2, corner.y - arrowRoom / 2);
  if (first_ > 0) DrawArrow(pen, above, {0, -1}, Ink::ember);
  if (first_ + shown < count) {
    DrawArrow(pen, above + Vec2(0, shown * height + arrowRoom), {0, 1}, Ink::ember);
  }
  ReadMouse(input, pen.FromPixels(input.pointer), layout, rows);
  ReadKeys(input, rows);
}

void Menu::DrawRow(Pen& pen, const Layout& layout, const MenuRow& row, int index) const {
  const Vec2 at(layout.corner.x, layout.Middle(index));
  const bool selected = index == selected_;
  if (selected) {
    const Vec2 reach(rowInset, layout.rowHeight / 2 - 1);
    pen.Slab(at - reach, Vec2(layout.width, 0) + 2.0 * reach, Ink::blood);
    pen.Slab(at - reach - Vec2(10, 0), {5, 2 * reach.y}, Ink::ember);
  }
  const bool valued = row.step || !row.cells.empty();
  const double taken = valued ? valueWidth : pen.Width(row.value, {Face::Label});
  const double scale = std::min(layout.rowHeight / 37, 1.0);
  pen.Text(at, row.label,
           {Face::Label, selected ? Ink::bone : Ink::bone.Faded(0.85), Align::Left, scale,
            layout.width - taken - 8});
  DrawValue(pen, layout, row, index);
}

void Menu::DrawValue(Pen& pen, const Layout& layout, const MenuRow& row, int index) const {
  const bool selected = index == selected_;
  const Vec2 left(layout.ValueLeft(), layout.Middle(index)), right(layout.Right(), left.y);
  const Ink ink = selected ? Ink::bone : Ink::ember;
  if (row.slide) {
    pen.Meter(left - Vec2(0, 3), {sliderWidth, 6}, row.place, ink);
    pen.Diamond(left + Vec2(sliderWidth * row.place, 0), {6, 9}, Ink::bone);
    pen.Text(right, row.value, {Face::Label, ink, Align::Right, 0.8});
  } else if (row.step) {
    DrawArrow(pen, left + Vec2(4, 0), {-1, 0}, ink.Faded(selected ? 1 : 0.4));
    DrawArrow(pen, right - Vec2(4, 0), {1, 0}, ink.Faded(selected ? 1 : 0.4));
    pen.Text((left + right) / 2.0, row.value, {Face::Label, ink, Align::Centre, 0.8});
  } else {
    pen.Text(right, row.value, {Face::Label, ink, Align::Right, 0.8});
  }
  for (int cell = 0; cell < std::ssize(row.cells); ++cell) {
    const Vec2 centre = left + Vec2((cell + 0.5) * valueWidth / 2, 0);
    const Vec2 reach(valueWidth / 4 - 2, lowestRow / 2 - 3);
    const bool lit = selected && cell == cell_;
    pen.Slab(centre - reach, 2.0 * reach, lit ? Ink::bone : Ink::bone.Faded(0.1));
    pen.Text(centre, row.cells[cell],
             {Face::Text, lit ? Ink::night : ink, Align::Centre, 1, 2 * reach.x - 10});
  }
}

void Menu::ReadKeys(const platform::Input& input, const std::vector<MenuRow>& rows) {
  using enum platform::Key;
  const int count = static_cast<int>(rows.size());
  const glm::ivec2 way = MenuDirection(input);
  selected_ = (selected_ + count + way.y) % count;
  const MenuRow& row = rows[selected_];
  if (way.x != 0 && row.step) row.step(way.x);
  if (way.x != 0 && !row.cells.empty()) cell_ = 1 - cell_;
  if (input.Pressed(Enter) || input.Pressed(PadEnter) || input.Pressed(Space)) {
    if (row.choose) row.choose();
    if (row.step && !row.slide) row.step(1);
  }
}

void Menu::ReadMouse(const platform::Input& input, Vec2 pointer, const Layout& layout,
                     const std::vector<MenuRow>& rows) {
  const bool click = input.Pressed(platform::Key::MouseLeft);
  const bool moved = lastPointer_ && *lastPointer_ != input.pointer;
  const int last = static_cast<int>(rows.size()) - 1;
  lastPointer_ = input.pointer;
  selected_ = std::clamp(selected_ - static_cast<int>(input.wheel), 0, last);
  dragging_ = dragging_ && input.Held(platform::Key::MouseLeft);

  const double along = pointer.x - layout.ValueLeft();
  const int line = static_cast<int>(std::floor((pointer.y - layout.corner.y) / layout.rowHeight));
  const int index = first_ + line;
  const bool over = pointer.x > layout.corner.x - rowInset &&
                    pointer.x < layout.Right() + rowInset && index >= 0 && index <= last;
  if (over && click && (line == -1 || line == layout.shown)) selected_ = index;  // on an arrow
  if (over && !dragging_ && (moved || click) && line >= 0 && line < layout.shown) {
    const MenuRow& row = rows[selected_ = index];
    cell_ = along > valueWidth / 2 ? 1 : 0;
    dragging_ = click && row.slide && along > -rowInset && along < sliderWidth + rowInset;
    if (click && row.choose) row.choose();
    const bool onValue = along > -arrowRoom;  // a click on the label only selects
    if (click && onValue && row.step && !row.slide) row.step(along < 2 * arrowRoom ? -1 : 1);
  }
  if (dragging_ && rows[selected_].slide) {
    rows[selected_].slide(std::clamp(along / sliderWidth, 0.0, 1.0));
  }
}

}  // namespace ui
