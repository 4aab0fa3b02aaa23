// One function's source, coloured and whole, as on a slide.
#pragma once
#include "lecture/panels/board.h"
#include "lecture/source_book.h"

namespace lecture {

// The height at which it needs no shrinking.
double SlideHeight(const Excerpt& excerpt);

// `note` stands after the function's name.
void DrawSlide(Board& board, Area area, const Excerpt& excerpt, const std::string& note);

}  // namespace lecture
