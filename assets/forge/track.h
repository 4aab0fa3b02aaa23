// A small synthesiser. A sound is a track on which layers of noise, tones and cries are laid.
#pragma once
#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "base/random.h"

class Track {
 public:
  static constexpr int rate = 32000;

  // When a layer sounds: it swells for `attack` seconds, and has died away after `length`.
  struct Span {
    double start, length, attack = 0.002;
  };

  // Hertz at the start, in the middle and at the end of a layer.
  struct Glide {
    Glide(double steady) : Glide(steady, steady) {}
    Glide(double from, double to);
    Glide(double from, double middle, double to) : points(from, middle, to) {}
    double At(double share) const;

    Vec3 points;
  };

  // A throat: pulses at `pitch`, chopped at `rattle` hertz and mixed with breath, in a mouth whose
  // first resonance is `vowel`.
  struct Throat {
    Glide pitch, vowel;
    double rattle, breath;
  };

  Track& Hiss(Span span, double gain, Glide band, double sharpness = 0.8);
  Track& Crackle(Span span, double gain, Glide band, double popsASecond);
  Track& Tone(Span span, double gain, Glide pitch);
  Track& Bell(Span span, double gain, double pitch);
  Track& Horn(Span span, double gain, Glide pitch);
  Track& Cry(Span span, double gain, const Throat& throat);

  Track& Overdrive(double amount);
  Track& Echo(double share, double seconds);  // as from hills

  // Folds all after `seconds` back onto the start, so that it repeats without a seam.
  Track& Wrap(double seconds);

  // As a 16-bit WAV file, with its peak just under full scale.
  void Write(const std::filesystem::path& file) const;

 private:
  // `sample` is given the share of the span that has passed. The layer's peak is made `gain`.
  Track& Lay(Span span, double gain, const std::function<double(double)>& sample);

  std::vector<double> samples_;
  Random random_{7};
};

// Mono and 16-bit. Each sample is multiplied by `scale`.
void WriteWav(const std::filesystem::path& file, std::span<const double> samples, int rate,
              double scale);
