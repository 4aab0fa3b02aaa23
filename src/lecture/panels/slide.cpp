#include "lecture/panels/slide.h"

#include <algorithm>
#include <cctype>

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

static double LinesIn(const Excerpt& excerpt) {
  double lines = 0;
  for (const std::string& line : excerpt.lines) lines += line.empty() ? blankShare : 1;
  return lines;
}

double SlideHeight(const Excerpt& excerpt) {
  return slideTitle + LinesIn(excerpt) * codePitch + slideMargin;
}

void DrawSlide(Board& board, Area area, const Excerpt& excerpt, const std::string& note) {
  board.Box(area, slateInk);
  area = area.Inset({slideMargin, 0});
  area.CutBottom(slideMargin);
  Area title = area.CutTop(slideTitle);
  const std::string place = excerpt.path + ':' + std::to_string(excerpt.firstLine);
  title.CutRight(board.Text(title.At(1, 0.5), place, {.ink = Ink::ash, .align = Align::Right}) +
                 12);
  title.CutLeft(board.Text(title.At(0, 0.5), excerpt.name, {.ink = Ink::ember}) + 14);
  board.Text(title.At(0, 0.5), note, {.room = std::max(title.size.x, 1.0)});

  double scale = std::min(1.0, area.size.y / (LinesIn(excerpt) * codePitch) + 1e-9);
  for (const std::string& line : excerpt.lines) {
    scale = std::min(scale, area.size.x / std::max(board.Width(line, {Face::Mono}), 1.0));
  }
  for (const std::string& line : excerpt.lines) {
    Vec2 at = area.CutTop(codePitch * scale * (line.empty() ? blankShare : 1)).At(0, 0.5);
    for (std::string_view rest = line; !rest.empty();) {
      const auto [token, ink] = FirstToken(rest);
      at.x += board.Text(at, token, {Face::Mono, ink, Align::Left, scale});
      rest.remove_prefix(token.size());
    }
  }
}

}  // namespace lecture
