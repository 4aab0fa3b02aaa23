#include "render/auto_resolution.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace render {

// It acts on the second slowest of a few frames, so that one hitch changes nothing.
void AutoResolution::Note(double frameSeconds) {
  // The rest of a sixtieth of a second is for the swap. An interval holds that, and some jitter.
  const double budget = timings_ == Timings::Intervals ? 0.02 : 0.015;
  constexpr double ease = 0.005;
  scenery_ = std::clamp(scale_, scenery_ - ease, scenery_ + ease);
  recent_[noted_++ % recent_.size()] = frameSeconds;
  if (noted_ % recent_.size() != 0) return;
  std::ranges::sort(recent_);
  Adjust(recent_[recent_.size() - 2] / budget);
}

// Cost goes roughly as the number of pixels. The gap between the two thresholds lets it settle.
void AutoResolution::Adjust(double load) {
  constexpr double step = 0.05;
  const double roomy = scale_ < coarsest ? 0.95 : 0.82;  // a step of the scenery alone costs little
  constexpr double leastGain = 0.2;  // of the share of the pixels that a step gave up
  constexpr double retryGrowth = 1.1;
  constexpr int leastPatience = 15, mostPatience = 240;  // about 3 and 45 seconds

  if (const std::optional<Measurement> before = std::exchange(beforeStep_, std::nullopt)) {
    const double pixelsSaved = 1 - std::pow(scale_ / before->scale, 2);
    if (1 - load / before->load < leastGain * pixelsSaved) {
      scale_ = before->scale;
      futileLoad_ = before->load;
      return;
    }
  }
  const double old = scale_;
  const bool probing = timings_ == Timings::Intervals && ++steady_ > patience_;
  if (load > std::max(1.0, retryGrowth * futileLoad_)) {
    scale_ = std::min(scale_ / std::sqrt(load), scale_ - step);
  } else if (load < roomy || probing) {
    scale_ += step;
    futileLoad_ = 0;
  }
  const double least = timings_ == Timings::AllWork ? barest : coarsest;
  scale_ = std::clamp(std::round(scale_ / step) * step, least, 1.0);
  // Steps up come sooner while they hold, and ever later while they are taken back.
  if (scale_ < old) patience_ = std::min(4 * patience_, mostPatience);
  if (scale_ > old) patience_ = std::max(patience_ / 2, leastPatience);
  if (scale_ != old || probing) steady_ = 0;
  if (scale_ < old && timings_ != Timings::AllWork) beforeStep_ = Measurement{old, load};
}

}  // namespace render
