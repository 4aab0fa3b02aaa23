// Trades the 3D view's resolution for a steady 60 frames a second.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>

namespace render {

class AutoResolution {
 public:
  // The share of the viewport's side to draw at.
  double Scale() const { return scale_; }

  // It acts on the second slowest of a few frames, so that one hitch changes nothing, and leaves a
  // gap between its two thresholds, so that it settles. Cost goes roughly as the number of pixels.
  void Note(double workSeconds) {
    recent_[noted_++ % recent_.size()] = workSeconds;
    if (noted_ % recent_.size() != 0) return;
    std::ranges::sort(recent_);
    const double load = recent_[recent_.size() - 2] / budget;
    if (load > 1) scale_ = std::min(scale_ / std::sqrt(load), scale_ - step);
    if (load < roomy) scale_ += step;
    scale_ = std::clamp(std::round(scale_ / step) * step, coarsest, 1.0);
  }

 private:
  static constexpr double budget = 0.015;  // the rest of a sixtieth of a second is for the swap
  static constexpr double coarsest = 0.6, step = 0.05, roomy = 0.82;

  std::array<double, 11> recent_{};
  std::size_t noted_ = 0;
  double scale_ = 1;
};

}  // namespace render
