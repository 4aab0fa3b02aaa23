// The threads of Mesa's software rasteriser. There is one for each core, and none starts on the
// next part of a frame until all have finished the last. So when one is queued behind the thread
// that draws, the other cores stand idle, and Linux may take milliseconds to move it.
#pragma once
#include <span>

#include "platform/system.h"

// There are none with a graphics card. It needs a current OpenGL context.
inline std::vector<int> FindPainters() { return ThreadsNamed("llvmpipe-"); }

// While one lives, the painters keep off the core of the thread that made it.
class PaintersAside {
 public:
  explicit PaintersAside(std::span<const int> painters) : painters_(painters) {
    for (const int painter : painters_) ConfineThread(painter, Cores::Others);
  }
  PaintersAside(const PaintersAside&) = delete;
  PaintersAside& operator=(const PaintersAside&) = delete;

  // This thread is about to wait for them, so one takes over its core at once.
  ~PaintersAside() {
    if (painters_.size() > 1) ConfineThread(painters_.back(), Cores::Own);
    for (const int painter : painters_) ConfineThread(painter, Cores::All);
  }

 private:
  std::span<const int> painters_;
};
