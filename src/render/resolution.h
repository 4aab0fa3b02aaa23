// Trades the 3D view's resolution for a steady 60 frames a second.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>

class AutoResolution {
 public:
  static constexpr double coarsest = 0.6;

  // The share of the viewport's side to draw at.
  double Scale() const { return scale_; }

  // It acts on the median of a few frames, so that one hitch changes nothing, and leaves a gap
  // between its two thresholds, so that it settles. A display that holds frames to 60 a second
  // hides any time to spare: so after a long calm it tries a step up, and waits twice as long
  // before the next try if that one fails.
  void Note(double frameSeconds) {
    recent_[noted_++ % recent_.size()] = frameSeconds;
    if (noted_ % recent_.size() != 0) return;
    std::ranges::sort(recent_);
    const double load = recent_[recent_.size() / 2] * 60;
    double wanted = scale_;
    if (load > tooSlow) {
      wanted = std::min(scale_ / std::sqrt(load), scale_ - step);
      if (calm_ == 0 && rose_) patience_ = std::min(2 * patience_, longestPatience);
    } else if (load < roomy || ++calm_ >= patience_) {
      wanted = scale_ + step;
    }
    rose_ = wanted > scale_;
    if (wanted != scale_) calm_ = 0;
    scale_ = std::clamp(std::round(wanted / step) * step, coarsest, 1.0);
  }

 private:
  static constexpr double step = 0.05, tooSlow = 1.04, roomy = 0.8;
  static constexpr int longestPatience = 256;

  std::array<double, 15> recent_{};
  std::size_t noted_ = 0;
  double scale_ = 1;
  int calm_ = 0, patience_ = 8;  // in rounds of `recent_`
  bool rose_ = false;
};
