// Tests name what they test without its folder.
#pragma once

namespace app {}
namespace audio {}
namespace campaign {}
namespace formats {}
namespace io {}
namespace lecture {}
namespace level {}
namespace media {}
namespace platform {}
namespace profile {}
namespace render {}
namespace replay {}
namespace ui {}

using namespace app;
using namespace audio;
using namespace campaign;
using namespace formats;
using namespace io;
using namespace lecture;
using namespace level;
using namespace media;
using namespace platform;
using namespace profile;
using namespace render;
using namespace replay;
using namespace ui;
