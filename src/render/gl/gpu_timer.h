// How long the graphics card works on a stretch of commands. The answer comes a frame or more
// later, so that asking never makes the processor wait.
#pragma once
#include <deque>
#include <optional>

#include "render/gl/gl.h"

namespace render {

class GpuTimer {
 public:
  // Times the commands that are given while it lives.
  class Span {
   public:
    explicit Span(GpuTimer& timer);
    Span(const Span&) = delete;
    Span& operator=(const Span&) = delete;
    ~Span();
  };

  // The seconds of the oldest span not yet taken, if the card has finished it. The newest span is
  // always left: to ask about that one would flush the frame in hand.
  std::optional<double> Take();

  void Discard() { pending_.clear(); }

 private:
  std::deque<GlName> pending_;  // queries, the oldest first
};

}  // namespace render
