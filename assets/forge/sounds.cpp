// Every sound of the game, as a recipe for a Track. Times are seconds and pitches hertz. What must
// be found by ear has a hiss or a click in it, because the ear cannot place a pure low tone.
#include <cmath>
#include <map>

#include "jobs.h"
#include "track.h"

namespace {

using Recipes = std::map<std::string, Track>;

void WeaponSounds(Recipes& s) {
  s["rifle_shot"]
      .Hiss({0, 0.05, 0.0005}, 1, {5000, 2500}, 0.5)
      .Hiss({0, 0.2}, 0.8, {1600, 300})
      .Tone({0, 0.16}, 0.8, {210, 70, 45})
      .Tone({0, 0.12}, 0.15, {2600, 500})
      .Overdrive(2.5)
      .Crackle({0.13, 0.05}, 0.12, 3200, 300)
      .Echo(0.22, 0.9);
  s["launcher_shot"]
      .Tone({0, 0.3}, 1, {260, 80, 45})
      .Hiss({0, 0.22}, 0.8, {520, 220}, 4)
      .Hiss({0, 0.05}, 0.4, 2500)
      .Overdrive(2)
      .Hiss({0.03, 0.6, 0.05}, 0.12, {2600, 900})
      .Echo(0.15, 0.8);
  for (const double click : {0.75, 0.88, 1.1})
    s["launcher_shot"].Hiss({click, 0.05}, 0.22, 1500 + 900 * click, 6);
  s["bolt_shot"]
      .Hiss({0, 0.6, 0.04}, 1, {700, 2600, 600}, 1.5)
      .Tone({0, 0.35}, 0.5, {620, 140})
      .Crackle({0, 0.55}, 0.5, 3500, 220)
      .Overdrive(1.5);
  s["bite_shot"]
      .Hiss({0, 0.09, 0.06}, 0.4, {900, 3000})
      .Hiss({0.08, 0.07, 0.0005}, 1, 2300, 3)
      .Tone({0.08, 0.1}, 0.6, {330, 110})
      .Crackle({0.08, 0.16}, 0.6, 1700, 500);
  s["shell_shot"]
      .Tone({0, 0.55}, 1, {150, 55, 36})
      .Hiss({0, 0.4}, 0.9, {700, 140}, 2)
      .Hiss({0, 0.08}, 0.5, 2200)
      .Overdrive(3)
      .Hiss({0.15, 1.4, 0.3}, 0.22, {1100, 2100, 2300}, 30)
      .Echo(0.25, 1);
}

void BurstSounds(Recipes& s) {
  s["impact_burst"]
      .Hiss({0, 0.13}, 1, {1500, 400})
      .Tone({0, 0.08}, 0.5, {190, 80})
      .Crackle({0.02, 0.35}, 0.4, 3000, 160);
  s["wound_burst"]
      .Hiss({0, 0.12}, 1, {1000, 350}, 2)
      .Tone({0, 0.12}, 0.9, {240, 70})
      .Crackle({0, 0.14}, 0.7, 1900, 600)
      .Overdrive(2);
  s["bolt_burst"]
      .Hiss({0, 0.5}, 1, {1700, 220})
      .Tone({0, 0.25}, 0.7, {150, 50})
      .Crackle({0.03, 0.7}, 0.5, 3200, 130)
      .Overdrive(2)
      .Echo(0.15, 0.5);
  s["blast_burst"]
      .Hiss({0, 0.12, 0.0005}, 0.9, {4000, 1200}, 0.5)
      .Hiss({0, 1.3}, 1, {900, 160, 70}, 0.6)
      .Tone({0, 0.9}, 0.9, {95, 42, 28})
      .Overdrive(4)
      .Crackle({0.2, 1.5, 0.25}, 0.16, {2800, 1500}, 90)
      .Hiss({0.1, 2, 0.2}, 0.25, {130, 50})
      .Echo(0.3, 1.4);
  s["spawn_burst"]
      .Hiss({0, 0.9, 0.25}, 1, {250, 1500, 400}, 3)
      .Cry({0, 0.9, 0.3}, 0.4, {{50, 75}, {300, 600}, 9, 0.8})
      .Echo(0.3, 0.7);
  s["death_burst"]
      .Hiss({0, 0.8, 0.06}, 0.6, {500, 2800})
      .Crackle({0, 0.9, 0.05}, 1, {2400, 4500}, 150);
}

// The stalker clicks and rasps, the runner patters and snarls, and the heavy thuds and bellows.
// A wind-up rises for as long as its kind takes to strike.
void CreatureSounds(Recipes& s) {
  s["stalker_step"]
      .Tone({0, 0.1}, 0.8, {170, 70})
      .Hiss({0, 0.035}, 0.9, 1300, 4)
      .Hiss({0.01, 0.15, 0.015}, 0.4, 4200)
      .Crackle({0.02, 0.14}, 0.45, 2300, 170);
  s["stalker_growl"]
      .Cry({0, 1.1, 0.3}, 1, {{62, 88, 50}, {520, 820, 480}, 17, 0.55})
      .Crackle({0.1, 1, 0.3}, 0.6, 1700, 40)
      .Echo(0.12, 0.4);
  s["stalker_windup"]
      .Cry({0, 0.85, 0.6}, 1, {{170, 300, 720}, {600, 1500}, 31, 0.5})
      .Hiss({0, 0.85, 0.75}, 0.6, {500, 4500}, 3)
      .Crackle({0, 0.85, 0.3}, 0.6, 3000, 150);
  s["stalker_pain"]
      .Cry({0, 0.35, 0.02}, 1, {{640, 720, 380}, {1300, 800}, 44, 0.35})
      .Echo(0.15, 0.4);
  s["stalker_death"]
      .Cry({0, 1.1, 0.04}, 1, {{760, 380, 80}, {1400, 420}, 27, 0.45})
      .Tone({0.95, 0.2}, 0.6, {130, 50})
      .Crackle({0.95, 0.3}, 0.5, 1500, 150)
      .Echo(0.25, 0.8);

  for (const double paw : {0.0, 0.045})
    s["runner_step"].Tone({paw, 0.05}, 0.5, {260, 120}).Hiss({paw, 0.07}, 0.8, {3400, 1800});
  for (const double snarl : {0.0, 0.22, 0.44})
    s["runner_growl"].Cry({snarl, 0.19 + snarl / 2, 0.03}, 1,
                          {{150, 215, 125}, {700, 1050, 650}, 47, 0.7});
  s["runner_windup"]
      .Cry({0, 0.5, 0.25}, 1, {{160, 260, 520}, {750, 1500}, 55, 0.8})
      .Crackle({0, 0.45, 0.1}, 0.7, 4600, 420);
  s["runner_pain"].Cry({0, 0.22, 0.015}, 1, {{800, 1150, 620}, {1500, 1000}, 70, 0.15});
  s["runner_death"]
      .Cry({0, 0.55, 0.015}, 1, {{1150, 800, 260}, {1600, 700}, 13, 0.2})
      .Hiss({0.48, 0.2}, 0.5, {700, 200})
      .Echo(0.2, 0.6);

  s["heavy_step"]
      .Tone({0, 0.35}, 1, {95, 48, 34})
      .Hiss({0, 0.2}, 0.7, {420, 120})
      .Overdrive(2.5)
      .Crackle({0.01, 0.3}, 0.4, 1700, 190);
  s["heavy_growl"]
      .Cry({0, 1.6, 0.4}, 1, {{40, 56, 33}, {230, 390, 210}, 11, 0.35})
      .Hiss({0, 1.6, 0.5}, 0.2, 1800)
      .Echo(0.2, 0.6);
  s["heavy_windup"]
      .Cry({0, 1.35, 0.8}, 1, {{48, 80, 125}, {260, 680}, 23, 0.5})
      .Hiss({0.2, 1.15, 1}, 0.5, {600, 3200}, 5)
      .Overdrive(1.6);
  s["heavy_pain"].Cry({0, 0.5, 0.03}, 1, {{125, 135, 65}, {620, 300}, 25, 0.4}).Echo(0.15, 0.4);
  s["heavy_death"]
      .Cry({0, 1.4, 0.08}, 0.8, {{140, 90, 30}, {680, 200}, 15, 0.45})
      .Tone({1.2, 0.6}, 1, {85, 30})
      .Hiss({1.2, 0.5}, 0.7, {600, 100})
      .Echo(0.25, 0.9);
}

// The music is all in D: minor for a threat and a loss, major for health and a win.
void SignalSounds(Recipes& s) {
  const auto note = [](int semitones) { return 146.83 * std::exp2(semitones / 12.0); };
  s["step"]
      .Hiss({0, 0.09}, 0.8, {420, 180})
      .Hiss({0.01, 0.16, 0.02}, 0.4, {3000, 2000})
      .Crackle({0.01, 0.12}, 0.3, 3000, 300);
  s["hurt"]
      .Tone({0, 0.3}, 1, {140, 40})
      .Hiss({0, 0.16}, 0.8, {1300, 300})
      .Cry({0.03, 0.22, 0.02}, 0.45, {{165, 110}, {620, 450}, 80, 0.4})
      .Overdrive(2.2);
  s["hit"].Hiss({0, 0.03}, 0.6, 3800, 3).Tone({0, 0.07}, 1, note(43));
  s["kill"].Bell({0, 0.25}, 0.7, note(31)).Bell({0.06, 0.55}, 1, note(36));
  int beat = 0;
  for (const int step : {24, 28, 31, 36}) s["pickup"].Bell({0.07 * beat++, 0.7}, 1, note(step));
  s["pickup"].Echo(0.2, 0.6);
  s["wave"]
      .Horn({0, 0.75, 0.15}, 0.8, {note(-6), note(-5), note(-5)})
      .Horn({0.55, 1.9, 0.2}, 1, note(0))
      .Horn({0.55, 1.9, 0.3}, 0.6, note(-12))
      .Tone({0.55, 0.9}, 0.8, {90, 45})
      .Echo(0.4, 1.5);
  beat = 0;
  for (const int step : {0, 7, 12, 16, 19}) {
    const double start = 0.2 * beat++;
    s["won"]
        .Horn({start, 3 - start, 0.08}, 0.6, note(step))
        .Bell({start, 1.5}, 0.4, note(step + 24));
  }
  s["won"].Echo(0.35, 1.4);
  beat = 0;
  for (const int step : {3, 2, 0})
    s["lost"].Horn({0.55 * beat++, step == 0 ? 2 : 0.8, 0.12}, 0.8, note(step));
  s["lost"].Horn({1.1, 2, 0.3}, 0.8, note(-12)).Tone({0, 1.2}, 1, {80, 32}).Echo(0.4, 1.4);

  constexpr int gusts = 8;
  constexpr double gustSeconds = 1.5;
  Random random(3);
  for (int gust = 0; gust < gusts; ++gust) {
    const double band = random.Between(260, 520), gain = random.Between(0.4, 1);
    const Track::Span span{gust * gustSeconds, 5.5, 2.4};
    s["wind"]
        .Hiss(span, gain, {band, band * 1.5, band * 0.8}, 1.2)
        .Hiss(span, 0.3 * gain * gain, {band * 2, band * 2.7, band * 1.9}, 14);
  }
  s["wind"].Wrap(gusts * gustSeconds);
}

}  // namespace

void MakeSounds(const std::filesystem::path& assets) {
  Recipes sounds;
  for (const auto add : {WeaponSounds, BurstSounds, CreatureSounds, SignalSounds}) add(sounds);
  std::filesystem::create_directories(assets / "sounds");
  for (const auto& [name, track] : sounds) track.Write(assets / "sounds" / (name + ".wav"));
}
