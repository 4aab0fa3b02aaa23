// The threads of Mesa's software rasteriser. There is one for each core, and none starts on the
// next part of a frame until all have finished the last. So when one is queued behind the thread
// that draws, the other cores stand idle, and Linux may take milliseconds to move it.
#pragma once
#include <span>

#include "platform/system.h"

namespace render {

// There are none with a graphics card. It needs a current OpenGL context.
inline std::vector<int> FindRasterThreads() { return platform::ThreadsNamed("llvmpipe-"); }

// While one lives, the painters keep off the core of the thread that made it.
class RasterThreadsAside {
 public:
  explicit RasterThreadsAside(std::span<const int> painters) : painters_(painters) {
    for (const int painter : painters_) platform::ConfineThread(painter, platform::Cores::Others);
  }
  RasterThreadsAside(const RasterThreadsAside&) = delete;
  RasterThreadsAside& operator=(const RasterThreadsAside&) = delete;

  // This thread is about to wait for them, so one takes over its core at once.
  ~RasterThreadsAside() {
    if (painters_.size() > 1) platform::ConfineThread(painters_.back(), platform::Cores::Own);
    for (const int painter : painters_) platform::ConfineThread(painter, platform::Cores::All);
  }

 private:
  std::span<const int> painters_;
};

}  // namespace render
