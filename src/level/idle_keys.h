// Keys that are valid, and yet do nothing in their level. Each gets a notice.
#pragma once
#include "formats/documents/node.h"
#include "io/feedback.h"
#include "level/definition.h"

namespace level {

// `tree` is one of the files that the level was read from.
void NoticeIdleKeys(const Definition& level, const formats::Node& tree,
                    const io::Feedback& feedback);

}  // namespace level
