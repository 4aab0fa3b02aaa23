// The strips above and below the picture: the caption, the loop, the timeline and the keys.
#pragma once
#include "lecture/panels/panel.h"
#include "lecture/stepping/transport.h"

namespace lecture {

// It cuts as much off the top of the screen as its wrapped lines need.
void DrawCaption(Board& board, Area& screen, std::string_view name, std::string_view caption);

// The loop as a diagram, with the place where the stepper stands and each phase's time.
void DrawLoop(Board& board, Area area, Transport& transport, double drawSeconds);

// The events of the whole game. A click or a drag seeks.
void UseTimeline(const Desk& desk, Area area, Transport& transport);

// The latest event, or else what input waits for the next tick, along the foot of the picture.
void DrawNews(Board& board, Area picture, Transport& transport, bool tellOfInput);

void DrawKeyHints(const Desk& desk, Area area);
void DrawAllKeys(const Desk& desk, Area area);

}  // namespace lecture
