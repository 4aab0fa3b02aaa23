// Dynamic resolution: trades the 3D view's resolution for a steady 60 frames a second.
#pragma once
#include <algorithm>
#include <array>
#include <optional>

namespace render {

class AutoResolution {
 public:
  // A software rasteriser's times are all work, so a step down always helps, even when the noise
  // hides it. A card's may hold a wait for the screen or the processor, which no step shortens.
  // The intervals between frames hold such waits too, and never show that there is time to spare.
  enum class Timings { AllWork, MayHoldWaits, Intervals };

  explicit AutoResolution(Timings timings) : timings_(timings) {}

  // The share of the viewport's side to draw at.
  double Scale() const { return std::max(scale_, coarsest); }

  // What to thin the scenery to: see Preset::At. It eases after the scale, so that nothing pops.
  // A software rasteriser pays dearly for triangles, so there it can fall below the scale.
  double Scenery() const { return scenery_; }

  // Takes the time of a frame that was drawn at the present scale.
  void Note(double frameSeconds);

 private:
  static constexpr double coarsest = 0.5, barest = 0.3;

  struct Measurement {
    double scale, load;  // the load is the share of its time that a frame took
  };

  void Adjust(double load);

  Timings timings_;
  std::array<double, 11> recent_{};
  std::size_t noted_ = 0;
  double scale_ = 1, scenery_ = 1;
  std::optional<Measurement> beforeStep_;  // while a step down is on trial
  double futileLoad_ = 0;                  // at which the last step down was undone
  int steady_ = 0, patience_ = 15;  // adjustments: after so many steady ones it tries a step up
};

}  // namespace render
