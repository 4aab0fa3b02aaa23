// The loading screen. A game is read on a thread of its own, since one large picture takes seconds
// to decode, and the window must close at once whenever it is asked to.
#pragma once
#include <functional>
#include <memory>

#include "app/match.h"
#include "app/screens/context.h"

namespace app {

// The window was closed during a load. Its thread may still run, so the process should end.
struct LoadAbandoned : std::exception {};

// Draws one frame, or throws LoadAbandoned. `share` runs from 0 to 1.
void ShowLoading(ScreenContext& context, const std::string& what, double share);

// The same, before the renderer loads a land.
inline void ShowLighting(ScreenContext& context) { ShowLoading(context, "Lighting the land", 0.6); }

// It may outlive its caller, so it must own all that it uses.
using MatchLoader = std::function<std::unique_ptr<Match>(const io::Feedback&)>;

// Gives what `load` gives or throws. `context` is first called when the load reports progress, so
// that a bad file can be refused before any window opens.
std::unique_ptr<Match> LoadInBackground(MatchLoader load, bool windowIsOpen,
                                        const std::function<ScreenContext&()>& context);

}  // namespace app
