#include "lecture/panels/slide.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

#include "lecture/shortcuts.h"

namespace lecture {

constexpr double slideTitle = 28, slideMargin = 8, codePitch = 18.5;
constexpr double blankShare = 0.35;  // of a line's height

static bool IsKeyword(std::string_view word) {
  constexpr std::string_view keywords =
      " auto bool break case const constexpr continue default double else false float for if in int"
      " mat3 mat4 nullptr out return static static_cast dynamic_cast switch this true uniform vec2"
      " vec3 vec4 void while override virtual ";
  return keywords.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

// The first token of a line, and its colour.
static std::pair<std::string_view, Ink> FirstToken(std::string_view line) {
  if (line.starts_with("//")) return {line, leafInk};
  if (line[0] == '"')
    return {line.substr(0, std::min(line.find('"', 1), line.size()) + 1), Ink::ember};
  const auto inWord = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c > 127; };
  const auto length =
      static_cast<std::size_t>(std::ranges::find_if_not(line, inWord) - line.begin());
  if (length == 0) return {line.substr(0, 1), Ink::bone};
  const std::string_view word = line.substr(0, length);
  if (IsKeyword(word)) return {word, roseInk};
  if (word[0] >= '0' && word[0] <= '9') return {word, Ink::ember};
  return {word, line.substr(length).starts_with('(') ? Ink::ice : Ink::bone};
}

// A line that is too long goes on below, indented, and a comment stays a comment.
static std::vector<std::string> WrapCode(const Board& board, const Excerpt& excerpt, double width) {
  const auto columns =
      static_cast<std::size_t>(std::max(width / board.Width("m", {Face::Mono}), 20.0));
  std::vector<std::string> rows;
  for (std::string line : excerpt.lines) {
    const std::string indent(std::min(line.find_first_not_of(' '), columns / 4), ' ');
    while (line.size() > columns && board.Width(line, {Face::Mono}) > width) {
      const std::size_t space = line.rfind(' ', columns);
      const std::size_t end = space > columns / 2 && space <= columns ? space : columns;
      rows.push_back(line.substr(0, end));
      line.replace(0, end, indent + (rows.back().find("//") == std::string::npos ? "   " : "//"));
    }
    rows.push_back(line);
  }
  return rows;
}

static double HeightOf(const std::string& row) {
  return codePitch * (row.empty() ? blankShare : 1);
}

void Slide::Draw(const Desk& desk, Area area, const Excerpt& excerpt, const std::string& note,
                 const std::string& cue) {
  Board& board = desk.board;
  board.Box(area, slateInk);
  area = area.Inset({slideMargin, 0});
  Area title = area.CutTop(slideTitle);
  const std::vector<std::string> rows = WrapCode(board, excerpt, area.size.x);
  int lowest = static_cast<int>(rows.size());  // the top from which the last row is seen
  for (double room = area.size.y; lowest > 0 && (room -= HeightOf(rows[lowest - 1])) >= 0;)
    --lowest;

  const auto cued = std::ranges::find_if(rows, [&](const std::string& row) {
    return !cue.empty() && row.find(cue) != std::string::npos;
  });
  constexpr int stride = 3;
  if (std::exchange(shown_, excerpt.name + cue) != excerpt.name + cue)
    top_ = cued == rows.end() ? 0 : static_cast<int>(cued - rows.begin()) - stride;
  if (area.Contains(desk.Pointer())) top_ -= static_cast<int>(std::lround(desk.input.wheel));
  if (desk.input.PressedOrRepeated(Shortcut::scrollDown)) top_ += stride;
  if (desk.input.PressedOrRepeated(Shortcut::scrollUp)) top_ -= stride;
  top_ = std::clamp(top_, 0, lowest);

  title.CutLeft(board.Text(title.At(0, 0.5), excerpt.name, {.ink = Ink::ember}) + 14);
  title.CutLeft(board.Text(title.At(0, 0.5), note, {.room = title.size.x}) + 14);
  for (const auto& [more, key, text] : {std::tuple(top_ > 0, Shortcut::scrollUp, "↑ more"),
                                        {top_ < lowest, Shortcut::scrollDown, "↓ more"}}) {
    if (!more) continue;
    title.CutLeft(board.KeyCap(title.At(0, 0.5), desk.keyLabel(key)) + 4);
    title.CutLeft(board.Text(title.At(0, 0.5), text, {.ink = Ink::ice}) + 14);
  }
  const std::string place = excerpt.path + ':' + std::to_string(excerpt.firstLine);
  if (board.Width(place, {}) < title.size.x)
    board.Text(title.At(1, 0.5), place, {.ink = Ink::ash, .align = Align::Right});

  for (auto row = rows.begin() + top_; row != rows.end() && HeightOf(*row) <= area.size.y + 1e-6;
       ++row) {
    const Area strip = area.CutTop(HeightOf(*row));
    if (row == cued) board.Box(strip.Inset({-slideMargin, -1}), lineInk);
    Vec2 at = strip.At(0, 0.5);
    for (std::string_view rest = *row; !rest.empty();) {
      const auto [token, ink] = FirstToken(rest);
      at.x += board.Text(at, token, {Face::Mono, ink});
      rest.remove_prefix(std::min(token.size(), rest.size()));
    }
  }
}

}  // namespace lecture
