// A theme for each land, in three layers that loop together. All are in D, as the signals are. The
// cry of a rearing creature lies above 700 Hz, so the music keeps below it.
#include <array>
#include <cmath>
#include <sstream>

#include "jobs.h"
#include "track.h"

namespace {

constexpr int musicRate = 16000;
using Samples = std::vector<double>;
using Instrument = Samples (*)(double hertz, double seconds, Random& random);

// A note that swells for `attack`, is held for `seconds`, and fades over `release`.
Samples Sounded(double attack, double seconds, double release, auto wave) {
  Samples note(static_cast<std::size_t>((seconds + release) * musicRate));
  for (std::size_t i = 0; i < note.size(); ++i) {
    const double t = static_cast<double>(i) / musicRate;
    note[i] = wave(t) * glm::smoothstep(0.0, attack, t) *
              (1 - glm::smoothstep(seconds, seconds + release, t));
  }
  return note;
}

// Karplus and Strong's string, read between samples so that it is in tune.
Samples Lute(double hertz, double seconds, Random& random) {
  const double period = musicRate / hertz - 0.5;  // the averaging delays by half a sample
  const auto whole = static_cast<std::size_t>(period);
  const double loss = std::exp(-2.2 / hertz);
  Samples string;
  return Sounded(0.003, seconds, 0.5, [&](double t) {
    const std::size_t i = string.size();
    const auto past = [&](std::size_t back) {
      return (string[i - back] + string[i - back - 1]) / 2;
    };
    const double angle = 360 * hertz * t;
    string.push_back(i < whole + 2
                         ? Sin(angle) + 0.5 * Sin(2 * angle) + 0.3 * Sin(3 * angle) +
                               random.Around(0, 0.4)
                         : loss * glm::mix(past(whole), past(whole + 1), glm::fract(period)));
    return string.back();
  });
}

Samples Flute(double hertz, double seconds, Random& random) {
  double breath = 0;
  return Sounded(0.07, seconds - 0.05, 0.16, [&](double t) {
    const double angle = 360 * hertz * t + 22 * glm::smoothstep(0.2, 0.8, t) * Sin(360 * 5 * t);
    breath = glm::mix(breath, random.Around(0, 1), 0.1);
    return (Sin(angle) * (1 + 0.45 * breath) + 0.22 * Sin(2 * angle) + 0.07 * Sin(3 * angle)) *
           (0.8 + 0.2 * Sin(180 * t / seconds));
  });
}

Samples Glass(double hertz, double seconds, Random& /*random*/) {
  return Sounded(0.004, seconds + 0.4, 1, [&](double t) {
    const double angle = 360 * hertz * t;
    return std::exp(-1.1 * t) * (Sin(angle) + 0.3 * Sin(1.004 * angle)) +
           0.3 * std::exp(-3 * t) * Sin(2 * angle) + 0.2 * std::exp(-8 * t) * Sin(4 * angle);
  });
}

// Two bows, not quite in tune.
Samples Bowed(double hertz, double attack, double seconds, double release, double brightness) {
  return Sounded(attack, seconds, release, [&](double t) {
    double sum = 0, gain = 1;
    for (int n = 1; n <= 5; ++n, gain *= brightness)
      sum += gain * (Sin(359.4 * n * hertz * t) + 0.5 * Sin(361 * n * hertz * t + 70 * n));
    return 0.6 * sum;
  });
}
Samples Pad(double hertz, double seconds, Random& /*random*/) {
  return Bowed(hertz, 0.7, seconds - 0.1, 0.8, 0.35);
}
Samples Cello(double hertz, double seconds, Random& /*random*/) {
  return Bowed(hertz, 0.04, 0.85 * seconds, 0.12, 0.6);
}

// A skin's pitch falls as it slackens. The higher the drum, the sooner it is still.
Samples Drum(double hertz, double /*seconds*/, Random& random) {
  return Sounded(0.002, 0.4, 0.2, [&](double t) {
    const double angle = 360 * hertz * (t + 0.02 * (1 - std::exp(-40 * t)));
    return std::exp(-hertz * t / 10) * (Sin(angle) + 0.4 * std::exp(-14 * t) * Sin(2.3 * angle)) +
           0.6 * std::exp(-70 * t) * random.Around(0, 1);
  });
}

// Notes are written as "F#4:1.5", a pitch and its beats. One without beats lasts as long as the
// last, "-" is a rest, "+" joins a chord, and "|" is for the reader. A short line repeats.
struct Line {
  Instrument instrument;
  double gain;
  std::string notes;
};

struct Theme {
  std::string land;
  double beatSeconds;
  int beats;
  double reverberation;  // seconds
  std::array<std::vector<Line>, 3> layers;
};

double PitchOf(const std::string& note) {
  const int semitone = static_cast<int>(std::string_view("C D EF G A B").find(note[0])) +
                       (note[1] == '#') - (note[1] == 'b');
  return 440 * std::exp2(note.back() - '4' + (semitone - 9) / 12.0);
}

void Perform(const Theme& theme, const Line& line, Samples& loop) {
  Random random(line.notes.size());
  for (double beat = 0, beats = 1; beat < theme.beats;) {
    std::istringstream words(line.notes);
    for (std::string word; beat < theme.beats && words >> word;) {
      if (word == "|") continue;
      const std::size_t colon = word.find(':');
      if (colon != std::string::npos) beats = std::stod(word.substr(colon + 1));
      const double accent = random.Around(beat == std::floor(beat) ? 1 : 0.75, 0.08);
      std::istringstream chord(word.substr(0, colon));
      for (std::string note; std::getline(chord, note, '+') && note != "-";) {
        auto at = static_cast<std::size_t>(beat * theme.beatSeconds * musicRate);
        for (const double sample :
             line.instrument(PitchOf(note), beats * theme.beatSeconds, random))
          loop[at++ % loop.size()] += line.gain * accent * sample;
      }
      beat += beats;
    }
  }
}

// A filter that has been once round the loop already starts with the tail of its end.
void FilterLoop(Samples& loop, auto filter) {
  for (const double sample : loop) filter(sample);
  for (double& sample : loop) sample = filter(sample);
}

// Schroeder's combs, and then a gentle low-pass that leaves room for the creatures.
void Reverberate(Samples& loop, double seconds, double share) {
  const Samples dry = loop;
  for (const std::size_t delay : {601, 743, 877, 1013, 1187, 1361, 1543, 1777}) {
    const double feedback = std::pow(0.001, static_cast<double>(delay) / musicRate / seconds);
    Samples wet = dry, line(delay);
    std::size_t at = 0;
    FilterLoop(wet, [&](double sample) {
      double& cell = line[at++ % delay];
      const double echo = cell;
      cell = sample + feedback * echo;
      return echo;
    });
    for (std::size_t i = 0; i < loop.size(); ++i) loop[i] += share * wet[i];
  }
  double low = 0;
  FilterLoop(loop, [&](double sample) { return low = glm::mix(low, sample, 0.35); });
}

// Makes the layers equally loud, and turns all down together where any mix of them could clip.
void Master(std::array<Samples, 3>& layers) {
  constexpr double loudness = 0.105, ceiling = 0.95, slope = 12.0 / musicRate;
  const std::size_t count = layers[0].size();
  for (int pass = 0; pass < 3; ++pass) {
    Samples gain(count);
    for (Samples& layer : layers) {
      double power = 0;
      for (const double sample : layer) power += sample * sample / static_cast<double>(count);
      for (std::size_t i = 0; i < count; ++i) {
        layer[i] *= loudness / std::sqrt(power);
        gain[i] += std::abs(layer[i]) / ceiling;
      }
    }
    for (double& peak : gain) peak = 1 / std::max(peak, 1.0);
    for (int way = 0; way < 2; ++way) {
      double last = 1;
      FilterLoop(gain, [&](double most) { return last = std::min(most, last + slope); });
      std::ranges::reverse(gain);
    }
    for (Samples& layer : layers) {
      for (std::size_t i = 0; i < count; ++i) layer[i] *= gain[i];
    }
  }
}

// Dorian. The call climbs to the raised sixth and hangs; the answer falls through a flat one.
Theme ValleyTheme() {
  const std::vector<Line> calm = {
      {Flute, 1,
       "D4:1 F4:.5 G4 A4:1.5 C5:.5 | B4:1.5 A4:.5 G4:1.5 -:.5 | A4:1 C5:.5 A4 G4:1 F4 | E4:3 -:1 |"
       " D4:1 F4:.5 G4 A4:1.5 D5:.5 | D5:1.5 C5:.5 Bb4:1 F4 | G4:1 Bb4:.5 G4 E4:1 C#4 | D4:3 -:1"},
      {Lute, 0.55,
       "D3:.5 A3 D4 F4:1 D4:.5 A3:1 | G3:.5 B3 D4 G4:1 D4:.5 B3:1 | F3:.5 A3 C4 F4:1 C4:.5 A3:1 |"
       " C3:.5 G3 C4 E4:1 C4:.5 G3:1 | D3:.5 A3 D4 F4:1 D4:.5 A3:1 | Bb2:.5 F3 Bb3 D4:1 Bb3:.5 F3:1"
       " | G3:.5 Bb3 D4:1 A2:.5 E3 A3:1 | D3:.5 A3 D4 F4:1 E4:.5 A3:1"},
      {Pad, 0.25, "F3+A3:4 G3+B3 F3+C4 E3+G3 F3+A3 F3+Bb3 G3+Bb3:2 E3+A3 F3+A3:4"}};
  const std::vector<Line> hunt = {
      {Lute, 1,
       "D2:1.5 D2 A2:1 | G2:1.5 G2 D2:1 | F2:1.5 F2 A2:1 | C2:1.5 C2 E2:1 | D2:1.5 D2 A2:1 |"
       " Bb2:1.5 Bb2 F2:1 | G2:1.5 G2:.5 A2:1.5 A2:.5 | D2:1.5 D2 A2:1"},
      {Cello, 0.3,
       "D3:.5 D3 D3 D3 D3 D3 D3 D3 | D3 D3 D3 D3 D3 D3 D3 D3 | C3 C3 C3 C3 C3 C3 C3 C3 |"
       " C3 C3 C3 C3 C3 C3 E3 E3 | D3 D3 D3 D3 D3 D3 D3 D3 | D3 D3 D3 D3 D3 D3 D3 D3 |"
       " D3 D3 D3 D3 C#3 C#3 C#3 C#3 | D3 D3 D3 D3 D3 D3 A2 A2"}};
  const std::vector<Line> danger = {
      {Drum, 1,
       "D2:.75 D2:.25 A2:.5 D2 D2 D3:.25 D3 A2:.5 D3 | D2:.75 D2:.25 A2:.5 D2 D3:.25 D3 A2 A2 "
       "D2:.5 A2"},
      {Cello, 0.45,
       "A3:2 F3:1 A3 | G3:2 B3:1 D4 | C4:2 A3 | G3:.5 A3 C4 D4 E4:1 C4 | A3:2 F3:1 A3 |"
       " Bb3:2 D4 | Bb3:2 A3 | F3:.5 G3 A3 C4 A3:1 F3"}};
  return {"valley", 0.85, 32, 1.8, {calm, hunt, danger}};
}

// The Hijaz mode over a drone: a call, its answer and a close, to the maqsum rhythm.
Theme DunesTheme() {
  const std::vector<Line> calm = {
      {Lute, 1.3,
       "D4:.5 Eb4 F#4:1 G4:.5 F#4 G4:1 | A4:1.5 Bb4:.25 A4 A4:2 | G4:.5 A4 G4 Eb4 G4:1 Eb4 | D4:4 |"
       " -:16 | D4:.5 Eb4 F#4:1 G4:.5 F#4 G4:1 | Bb4:1.5 A4:.25 Bb4 G4:2 |"
       " G4:.5 F#4 Eb4:1 C4 Eb4 | D4:2 A3:.5 C4 D4:1"},
      {Flute, 0.6,
       "-:16 | G4:1 Bb4:.5 C5 D5:2 | C5:1.5 Bb4:.25 C5 G4:2 | Bb4:1 A4:.5 G4 G4 F#4 Eb4:1 |"
       " F#4:.5 Eb4 D4:2.5 -:.5 | -:16"},
      {Pad, 0.24, "D3+A3:8 C3+G3:4 D3+A3 D3+Bb3 C3+G3 Eb3+Bb3 D3+A3:8 D3+Bb3:4 C3+G3 D3+A3"}};
  std::string bass;
  for (const std::string root :
       {"D2", "D2", "C2", "D2", "G2", "C2", "Eb2", "D2", "D2", "G2", "C2", "D2"})
    for (const char* beats : {":1.5 ", ":.5 ", ":1 ", ":1 "}) bass += root + beats;
  const std::vector<Line> hunt = {
      {Lute, 1, bass}, {Cello, 0.25, bass}, {Drum, 0.8, "D3:.5 D4:1 D4:.5 D3:1 D4:.5 A3"}};
  const std::vector<Line> danger = {
      {Drum, 1,
       "D2:.5 D2 D4:.25 D4 A3:.5 D2 D4:.25 D4 A3:.5 D4:.25 D4 |"
       " D2:.5 A2 D4:.25 D4 A2:.5 D2:.25 D4 A3 A3 D3 D3 A2 A2"},
      {Cello, 0.4,
       "A3:2 Bb3:1 A3 | F#3:1 G3:.5 F#3 D3:2 | Eb3:2 G3 | A3:.5 Bb3 A3 G3 F#3 Eb3 D3:1 | G3:2 Bb3 |"
       " C4:2 Eb4:1 C4 | Bb3:2 G3 | A3:.5 Bb3 C4 Bb3 A3:2 | A3:2 Bb3:1 A3 | G3:2 D3 | Eb3:2 G3 |"
       " F#3:.5 G3 F#3 Eb3 D3:2"}};
  return {"dunes", 0.6, 48, 0.9, {calm, hunt, danger}};
}

// Aeolian. A falling fifth and a step, sinking in sequence over a heartbeat.
Theme GlacierTheme() {
  const std::vector<Line> calm = {
      {Glass, 1,
       "A4:1 D4 E4:1.5 F4:.5 | A4:3 -:1 | G4:1 C4 F4:1.5 G4:.5 | E4:3 -:1 | D5:1 G4 A4:1.5 Bb4:.5 |"
       " A4:2 F4:1 D4 | F4:1 Bb3 D4:1.5 F4:.5 | E4:2 A3"},
      {Glass, 0.25, "-:6 D5:.5 F5 D5:1 | -:6 C5:.5 E5 C5:1 | -:14 A4:.5 D5 E5:1"},
      {Pad, 0.22, "D3+F3+A3:4 Bb2+F3+D4 C3+F3+A3 C3+G3+E4 D3+G3+Bb3 D3+F3+A3 Bb2+F3+D4 A2+E3+A3"}};
  const std::vector<Line> hunt = {
      {Pad, 0.4, "D2:4 Bb1 F2 C2 G2 D2 Bb1 A1"},
      {Drum, 0.7, "D2:.25 D2:.75"},
      {Lute, 0.6,
       "D3:.5 A3 D3 A3 D3 A3 F3 A3 | D3 Bb3 D3 Bb3 D3 Bb3 F3 Bb3 | C3 A3 C3 A3 C3 A3 F3 A3 |"
       " C3 G3 C3 G3 C3 G3 E3 G3 | D3 Bb3 D3 Bb3 D3 Bb3 G3 Bb3 | D3 A3 D3 A3 D3 A3 F3 A3 |"
       " D3 Bb3 D3 Bb3 D3 Bb3 F3 Bb3 | E3 A3 E3 A3 E3 A3 E3 A3"}};
  const std::vector<Line> danger = {
      {Drum, 1, "A1:.5 D3:.25 D3 A2:.5 D3:.25 A1 A1:.5 D3:.25 D3 A2 A2 D3 A2"},
      {Cello, 0.5,
       "F3:2 A3 | Bb3:.75 A3 Bb3:.5 D4:1 Bb3 | C4:2 A3 | G3:.75 A3 G3:.5 C4:1 G3 | Bb3:2 D4 |"
       " F4:.75 E4 D4:.5 A3:2 | D4:2 Bb3 | A3:.75 G3 A3:.5 E3:2"}};
  return {"glacier", 1, 32, 3.5, {calm, hunt, danger}};
}

}  // namespace

void MakeMusic(const std::filesystem::path& assets) {
  constexpr std::array names = {"_calm.wav", "_hunt.wav", "_danger.wav"};
  std::filesystem::create_directories(assets / "music");
  for (const Theme& theme : {ValleyTheme(), DunesTheme(), GlacierTheme()}) {
    std::array<Samples, 3> layers;
    for (int i = 0; i < 3; ++i) {
      layers[i].resize(std::lround(theme.beats * theme.beatSeconds * musicRate));
      for (const Line& line : theme.layers[i]) Perform(theme, line, layers[i]);
      Reverberate(layers[i], theme.reverberation, i == 0 ? 0.1 : 0.05);
    }
    Master(layers);
    for (int i = 0; i < 3; ++i)
      WriteWav(assets / "music" / (theme.land + names[i]), layers[i], musicRate, 32767);
  }
}
