// Formats that people bring and the game does not read.
#pragma once
#include "formats/bytes.h"

namespace formats {

// Fails, with the format's name and what to do, if the file's first bytes are those of one.
void RefuseForeignFormat(const Bytes& file);

}  // namespace formats
