// How much the renderer spends on a picture. Auto picks a preset for the graphics card, and trades
// the 3D view's resolution for a steady frame rate.
#pragma once

namespace render {

enum class Quality { Auto, Low, Medium, High };

}  // namespace render
