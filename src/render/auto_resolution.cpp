#include "render/auto_resolution.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace render {

// It acts on the second slowest of a few frames, so that one hitch changes nothing.
void AutoResolution::Note(double frameSeconds) {
  constexpr double budget = 0.015;  // the rest of a sixtieth of a second is for the swap
  recent_[noted_++ % recent_.size()] = frameSeconds;
  if (noted_ % recent_.size() != 0) return;
  std::ranges::sort(recent_);
  Adjust(recent_[recent_.size() - 2] / budget);
}

// Cost goes roughly as the number of pixels. The gap between the two thresholds lets it settle.
void AutoResolution::Adjust(double load) {
  constexpr double coarsest = 0.6, step = 0.05, roomy = 0.82;
  constexpr double leastGain = 0.2;  // of the share of the pixels that a step gave up
  constexpr double retryGrowth = 1.1;

  if (const std::optional<Measurement> before = std::exchange(beforeStep_, std::nullopt)) {
    const double pixelsSaved = 1 - std::pow(scale_ / before->scale, 2);
    if (1 - load / before->load < leastGain * pixelsSaved) {
      scale_ = before->scale;
      futileLoad_ = before->load;
      return;
    }
  }
  const double old = scale_;
  if (load > std::max(1.0, retryGrowth * futileLoad_)) {
    scale_ = std::min(scale_ / std::sqrt(load), scale_ - step);
  } else if (load < roomy) {
    scale_ += step;
    futileLoad_ = 0;
  }
  scale_ = std::clamp(std::round(scale_ / step) * step, coarsest, 1.0);
  if (scale_ < old && timings_ == Timings::MayHoldWaits) beforeStep_ = Measurement{old, load};
}

}  // namespace render
