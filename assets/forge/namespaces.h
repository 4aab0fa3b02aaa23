// The forge names what it borrows from the game without its folder.
#pragma once

namespace campaign {}
namespace formats {}
namespace io {}
namespace media {}

using namespace campaign;
using namespace formats;
using namespace io;
using namespace media;
