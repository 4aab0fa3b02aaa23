// Keeps a moment of a game or a lecture: its picture, and a replay that leads up to it.
#pragma once
#include <string>

#include "media/image.h"
#include "replay/recording.h"

namespace app {

// From the bottom left corner of the current framebuffer.
media::Image ReadFramebuffer(glm::ivec2 size);

// Writes NAME.png of the framebuffer and NAME.jsonl in the current folder, under the first name
// that is free for both, and gives that name. Throws Failure.
std::string SaveMoment(glm::ivec2 size, const replay::Recording& game);

}  // namespace app
