// What a frame costs, averaged over half a second so that the figures can be read.
#pragma once
#include "render/renderer.h"
#include "ui/toolkit/pen.h"

namespace ui {

class Statistics {
 public:
  void AddFrame(double seconds);
  void AddTick(double seconds);
  void Draw(Pen& pen, const render::Renderer& renderer) const;

 private:
  struct Sums {
    double frameSeconds = 0, tickSeconds = 0;
    int frames = 0, ticks = 0;
  };

  Sums growing_, shown_;
};

}  // namespace ui
