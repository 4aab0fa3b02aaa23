// The web page around the game, when it runs in a browser. docs/web.md says how the two share the
// work.
#pragma once
#include <initializer_list>
#include <string_view>

namespace platform {

#ifdef __EMSCRIPTEN__
inline constexpr bool inBrowser = true;
#else
inline constexpr bool inBrowser = false;
#endif

// Sends a message, which web/game.js knows by `what`. Outside a browser nobody hears it.
void TellPage(const char* what, std::string_view text = "",
              std::initializer_list<double> numbers = {});

}  // namespace platform
