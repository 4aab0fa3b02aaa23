#include "lecture/panels/panel.h"

#include <algorithm>
#include <cmath>

#include "lecture/shortcuts.h"

namespace lecture {

Panel::Panel(const Desk& desk, const char* name, Area area) : board(desk.board), desk_(desk) {
  board.Box(area, slateInk);
  board.PushClip(area);
  ImGui::SetNextWindowPos(board.ToPixels(area.corner));
  ImGui::SetNextWindowSize(board.ToPixels(area.size));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, board.ToPixels({10, 4}));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, board.ToPixels({10, 0}).x);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground);
}

Panel::~Panel() {
  ImGui::End();
  ImGui::PopStyleVar(3);
  board.PopClip();
}

Area Panel::Row(double height) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                    board.ToPixels({0, height}).y);
  ImGui::PushID(rows_++);
  ImGui::InvisibleButton("row", size);
  ImGui::PopID();
  return last_ = {board.FromPixels({corner.x, corner.y}), board.FromPixels({size.x, size.y})};
}

void Panel::ScrollToLastRow() { ImGui::SetScrollHereY(); }

void Panel::Heading(std::string_view text) {
  Area row = Row(rowHeight + 5);
  row.CutLeft(8 + board.Text(row.At(0, 0.55), text, {.ink = Ink::ember, .room = row.size.x}));
  if (row.size.x > 0) board.Box({row.At(0, 0.55), {row.size.x, 1.5}}, lineInk);
}

void Panel::Text(std::string_view text, Ink ink) {
  const Type type{.ink = ink, .room = ImGui::GetContentRegionAvail().x / board.unit};
  const Area row = Row(std::max(board.ParagraphHeight(text, type), 1.0));
  board.Paragraph(row.corner + Vec2(0, rowHeight / 2), text, type);
}

void Panel::Value(std::string_view name, std::string_view value, Ink ink) {
  const Area row = Row();
  const double used = board.Text(row.At(0, 0.5), name, {.ink = Ink::ash}) + 8;
  board.Text(row.At(1, 0.5), value, {Face::Mono, ink, Align::Right, 1, row.size.x - used});
}

bool Panel::Choice(std::string_view text, std::string_view note, bool chosen) {
  const Area row = Row();
  if (!ImGui::IsItemVisible()) return false;
  const Area plate = row.Inset({-5, 0.5});
  if (chosen || ImGui::IsItemHovered())
    board.Slab(plate.corner, plate.size, chosen ? Ink::ember : lineInk);
  const double used =
      board.Text(row.At(1, 0.5), note, {Face::Text, chosen ? Ink::night : Ink::ice, Align::Right});
  board.Text(row.At(0, 0.5), text,
             {.ink = chosen ? Ink::night : Ink::bone, .room = row.size.x - used - 4});
  return ImGui::IsItemClicked();
}

bool Panel::Edit(Knob& knob) {
  const double before = knob.value;
  knob.words.empty() ? Slider(knob) : Switch(knob);
  return knob.value != before;
}

void Panel::Switch(Knob& knob) {
  Area row = Row(rowHeight + 4);
  bool flipped = ImGui::IsItemClicked();
  if (switches_ < std::ssize(Shortcut::switches)) {
    const platform::Key key = Shortcut::switches[switches_++];
    flipped |= desk_.input.Pressed(key);
    row.CutLeft(board.KeyCap(row.At(0, 0.5), desk_.keyLabel(key)) + 8);
  }
  if (flipped) knob.Cycle();
  const bool off = knob.Text() == "off";
  board.Tag(row.CutRight(std::max(board.TagSize(knob.Text()).x + 8, 50.0)).Inset({2, 2.5}),
            knob.Text(), off ? Ink::ash : Ink::night, off ? Ink::night : Ink::ember);
  board.Text(row.At(0, 0.5), knob.label, {.room = row.size.x});
}

void Panel::Slider(Knob& knob) {
  Area track = Row(rowHeight + 4);
  const Area name = track.CutLeft(118), number = track.CutRight(62);
  track = track.Inset({8, 10.5});

  const double range = std::max(knob.high - knob.low, 1e-9);
  const Vec2 grabbed(desk_.Grabbed().x, track.corner.y);
  if (ImGui::IsItemActive() && track.Inset({-8, 0}).Contains(grabbed)) {
    const double share = std::clamp((desk_.Pointer().x - track.corner.x) / track.size.x, 0.0, 1.0);
    knob.Snap(knob.low + range * std::pow(share, knob.curve));
  }
  const bool held = desk_.sliders.Apply(knob, ImGui::IsItemHovered() && desk_.Clicked(number));
  if (held && desk_.sliders.moved && !ImGui::IsItemVisible()) ScrollToLastRow();

  const double share =
      std::pow(std::clamp((knob.value - knob.low) / range, 0.0, 1.0), 1 / knob.curve);
  board.Text(name.At(0, 0.5), knob.label.empty() ? knob.name : knob.label,
             {.ink = held ? Ink::ember : Ink::bone, .room = name.size.x - 4});
  board.Meter(track.corner, track.size, share, Ink::ember);
  board.Disc(track.At(share, 0.5), 7, Ink::bone);
  if (held) board.Box(number.Inset({0, 2}), Ink::ember);
  const std::string& typed = desk_.sliders.typed;
  board.Text(number.At(0.97, 0.5), held && !typed.empty() ? typed + '_' : knob.Text(4),
             {Face::Mono, held ? Ink::night : Ink::bone, Align::Right, 1, number.size.x - 4});
}

}  // namespace lecture
