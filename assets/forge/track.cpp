#include "track.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "campaign/noise.h"
#include "io/files.h"
#include "little_endian.h"
#include "namespaces.h"

namespace {

// A state-variable filter, by the trapezoid rule, which stays stable while its band moves.
struct Resonator {
  double BandPass(double input, double hertz, double sharpness) {
    const double g = std::tan(std::numbers::pi * std::min(hertz / Track::rate, 0.45));
    const double band = (first + g * (input - second)) / (1 + g * (g + 1 / sharpness));
    first = 2 * band - first;
    second += 2 * g * band;
    return band / sharpness;
  }

  double first = 0, second = 0;
};

// Adds a sample's worth of turns to a phase, and returns it in degrees.
double Advance(double& turns, double hertz) { return 360 * (turns += hertz / Track::rate); }

double Peak(const std::vector<double>& samples) {
  double peak = 1e-9;
  for (const double sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

std::size_t SamplesIn(double seconds) { return static_cast<std::size_t>(seconds * Track::rate); }

}  // namespace

Track::Glide::Glide(double from, double to) : Glide(from, std::sqrt(from * to), to) {}

double Track::Glide::At(double share) const {
  const int half = share < 0.5 ? 0 : 1;
  return points[half] * std::pow(points[half + 1] / points[half], 2 * share - half);
}

Track& Track::Lay(Span span, double gain, const std::function<double(double)>& sample) {
  std::vector<double> layer(SamplesIn(span.length));
  // What is struck dies away fast; what swells holds on longer.
  const double fall = span.attack < 0.01 ? 3.5 : 1.2;
  for (std::size_t i = 0; i < layer.size(); ++i) {
    const double t = static_cast<double>(i) / rate;
    const double left = std::min((span.length - t) / (span.length - span.attack), 1.0);
    layer[i] =
        sample(t / span.length) * glm::smoothstep(0.0, span.attack, t) * std::pow(left, fall);
  }
  const std::size_t first = SamplesIn(span.start);
  samples_.resize(std::max(samples_.size(), first + layer.size()));
  const double scale = gain / Peak(layer);
  for (std::size_t i = 0; i < layer.size(); ++i) samples_[first + i] += scale * layer[i];
  return *this;
}

Track& Track::Hiss(Span span, double gain, Glide band, double sharpness) {
  Resonator first, second;
  return Lay(span, gain, [&](double share) {
    const double hertz = band.At(share);
    return second.BandPass(first.BandPass(random_.Around(0, 1), hertz, sharpness), hertz, 0.5);
  });
}

Track& Track::Crackle(Span span, double gain, Glide band, double popsASecond) {
  Resonator filter;
  return Lay(span, gain, [&](double share) {
    const bool pops = random_.Between(0, rate) < popsASecond;
    return filter.BandPass(pops ? random_.Around(0, 1) : 0, band.At(share), 2.5);
  });
}

Track& Track::Tone(Span span, double gain, Glide pitch) {
  double turns = 0;
  return Lay(span, gain, [&](double share) { return Sin(Advance(turns, pitch.At(share))); });
}

Track& Track::Bell(Span span, double gain, double pitch) {
  for (const double partial : {1.0, 2.0, 3.01, 4.2}) {
    Tone({span.start, span.length / std::sqrt(partial)}, gain / std::pow(partial, 1.5),
         pitch * partial);
  }
  return *this;
}

// Two players, not quite in tune. A horn's overtones come in as it is blown harder.
Track& Track::Horn(Span span, double gain, Glide pitch) {
  double turns = 0;
  return Lay(span, gain, [&](double share) {
    const double angle = Advance(turns, pitch.At(share)),
                 brightness = 0.5 + 0.3 * Sin(180 * std::sqrt(share));
    double sum = 0;
    for (int n = 1; n <= 12; ++n)
      sum += std::pow(brightness, n) * (Sin(n * angle) + 0.6 * Sin(n * angle * 1.005));
    return sum;
  });
}

Track& Track::Cry(Span span, double gain, const Throat& throat) {
  double turns = 0, rattleTurns = 0;
  Resonator low, middle, high;
  return Lay(span, gain, [&](double share) {
    const double t = share * span.length, waver = 1 + 0.09 * FractalNoise({t * 23, 0.5}, 3);
    const double saw = 1 - 2 * glm::fract(Advance(turns, throat.pitch.At(share) * waver) / 360);
    const double chop = 0.55 + 0.45 * Sin(Advance(rattleTurns, throat.rattle * waver * waver));
    const double source = (saw + 2 * throat.breath * random_.Around(0, 1)) * chop;
    const double vowel = throat.vowel.At(share);
    return std::tanh(3 * (low.BandPass(source, vowel, 4) +
                          0.8 * middle.BandPass(source, 2.1 * vowel, 6) +
                          0.5 * high.BandPass(source, 2200 + vowel, 7)));
  });
}

Track& Track::Overdrive(double amount) {
  const double scale = amount / Peak(samples_);
  for (double& sample : samples_) sample = std::tanh(sample * scale);
  return *this;
}

// Many copies at random delays, each later one fainter, and all of them dulled by the air.
Track& Track::Echo(double share, double seconds) {
  constexpr int copies = 300;
  constexpr double dulling = 0.22;
  std::vector<double> dull = samples_;
  for (std::size_t i = 1; i < dull.size(); ++i) dull[i] = glm::mix(dull[i - 1], dull[i], dulling);
  samples_.resize(dull.size() + SamplesIn(seconds));
  for (int copy = 0; copy < copies; ++copy) {
    const double late = random_.Between(0.03, 1);
    const double gain = random_.Around(0, 4 * share / std::sqrt(copies)) * std::pow(1 - late, 2.5);
    const std::size_t delay = SamplesIn(late * seconds);
    for (std::size_t i = 0; i < dull.size(); ++i) samples_[delay + i] += gain * dull[i];
  }
  return *this;
}

Track& Track::Wrap(double seconds) {
  const std::size_t period = SamplesIn(seconds);
  for (std::size_t i = period; i < samples_.size(); ++i) samples_[i % period] += samples_[i];
  samples_.resize(period);
  return *this;
}

void Track::Write(const std::filesystem::path& file) const {
  constexpr double fullScale = 30000, silence = 12;
  const double scale = fullScale / Peak(samples_);
  auto count = std::ssize(samples_);
  while (std::abs(samples_[count - 1]) * scale < silence) --count;
  WriteWav(file, std::span(samples_).first(count), rate, scale);
}

void WriteWav(const std::filesystem::path& file, std::span<const double> samples, int rate,
              double scale) {
  constexpr int headerBytes = 36, formatBytes = 16, plainSamples = 1;
  const auto count = std::ssize(samples);
  std::string bytes;
  const auto put = [&](std::int64_t value, int width) { bytes += LittleEndian(value, width); };
  bytes += "RIFF";
  put(headerBytes + 2 * count, 4);
  bytes += "WAVEfmt ";
  put(formatBytes, 4);
  put(plainSamples, 2);
  put(1, 2);  // channel
  put(rate, 4);
  put(2 * rate, 4);  // bytes a second
  put(2, 2);         // bytes a frame
  put(16, 2);        // bits a sample
  bytes += "data";
  put(2 * count, 4);
  for (const double sample : samples) put(std::lround(sample * scale), 2);
  WriteFileAtomically(file, bytes);
}
