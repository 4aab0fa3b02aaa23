// The threads of Mesa's software rasteriser. There is one for each core, and none starts on the
// next part of a frame until all have finished the last. So when one is queued behind the thread
// that draws, the other cores stand idle, and Linux may take milliseconds to move it.
#pragma once
#include <span>

#include "platform/system.h"

namespace render {

// There are none with a graphics card. It needs a current OpenGL context.
inline std::vector<int> FindRasterThreads() { return platform::ThreadsNamed("llvmpipe-"); }

// While one lives, the rasteriser's threads keep off the core of the thread that made it.
class RasterThreadPinning {
 public:
  explicit RasterThreadPinning(std::span<const int> rasterThreads) : rasterThreads_(rasterThreads) {
    for (const int thread : rasterThreads_)
      platform::ConfineThread(thread, platform::Cores::Others);
  }
  RasterThreadPinning(const RasterThreadPinning&) = delete;
  RasterThreadPinning& operator=(const RasterThreadPinning&) = delete;

  // This thread is about to wait for them, so one takes over its core at once.
  ~RasterThreadPinning() {
    if (rasterThreads_.size() > 1)
      platform::ConfineThread(rasterThreads_.back(), platform::Cores::Own);
    for (const int thread : rasterThreads_) platform::ConfineThread(thread, platform::Cores::All);
  }

 private:
  std::span<const int> rasterThreads_;
};

}  // namespace render
