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
  s["scatter_shot"]
      .Hiss({0, 0.09, 0.0005}, 1, {5500, 2000}, 0.4)
      .Hiss({0, 0.38}, 1, {1300, 180}, 0.6)
      .Tone({0, 0.32}, 1, {170, 55, 38})
      .Crackle({0.005, 0.2}, 0.7, {4200, 2200}, 900)
      .Overdrive(3.5)
      .Echo(0.22, 0.7)
      .Hiss({0.42, 0.07}, 0.25, 1400, 5)
      .Hiss({0.58, 0.06}, 0.32, 2300, 6);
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
  s["splash_burst"]
      .Hiss({0, 0.07}, 0.9, {3500, 1500}, 0.6)
      .Tone({0.01, 0.11}, 0.6, {260, 700})
      .Hiss({0.03, 0.4, 0.04}, 0.45, {1800, 4200})
      .Crackle({0.1, 0.4, 0.05}, 0.3, {2400, 3600}, 110);
  for (const double drop : {0.16, 0.23, 0.34})
    s["splash_burst"].Tone({drop, 0.06}, 0.2, {500 + 1500 * drop, 900 + 3000 * drop});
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

// The statue grinds and weeps, the basilisk hisses and rattles, and the spitter gurgles.
void RareCreatureSounds(Recipes& s) {
  s["statue_step"]
      .Tone({0, 0.12}, 0.8, {140, 75})
      .Hiss({0, 0.05}, 1, 1900, 9)
      .Hiss({0, 0.09}, 0.6, 760, 12)
      .Crackle({0.01, 0.2, 0.02}, 0.5, {1200, 800}, 700);
  for (const double sob : {0.0, 0.3, 0.6})
    s["statue_growl"].Cry({sob, 0.25 + sob / 2, 0.05}, 0.8,
                          {{470 - 60 * sob, 330}, {520, 380}, 7, 0.12});
  s["statue_growl"].Crackle({0, 1.1, 0.3}, 0.7, {600, 1100, 500}, 900).Echo(0.3, 0.4);
  s["statue_windup"]
      .Crackle({0, 0.8, 0.6}, 1, {450, 2200}, 1400)
      .Cry({0, 0.8, 0.6}, 0.8, {{330, 440, 700}, {420, 900}, 7, 0.12})
      .Overdrive(1.5);
  s["statue_pain"]
      .Hiss({0, 0.06, 0.0005}, 1, 2900, 5)
      .Crackle({0, 0.3}, 0.7, {2600, 1200}, 350)
      .Cry({0.02, 0.3, 0.02}, 0.6, {{620, 440}, {700, 450}, 7, 0.12});
  s["statue_death"]
      .Hiss({0, 0.1, 0.0005}, 0.9, {3200, 1200}, 2)
      .Cry({0, 0.9, 0.05}, 0.6, {{660, 440, 150}, {750, 320}, 7, 0.15})
      .Crackle({0.1, 1.3, 0.6}, 0.9, {1800, 600}, 260)
      .Tone({0.8, 0.4}, 1, {110, 40})
      .Hiss({0.8, 0.35}, 0.7, {900, 150})
      .Echo(0.2, 0.4);

  s["basilisk_step"]
      .Hiss({0, 0.18, 0.04}, 0.7, {2600, 5200}, 1.5)
      .Crackle({0, 0.12}, 0.6, 3800, 500)
      .Tone({0, 0.07}, 0.5, {200, 110});
  s["basilisk_growl"]
      .Hiss({0, 1.1, 0.25}, 1, {3600, 5600, 3900}, 2.5)
      .Cry({0, 1.1, 0.3}, 0.5, {{95, 110, 80}, {1500, 1900, 1400}, 26, 1.6});
  s["basilisk_windup"]
      .Hiss({0, 0.8, 0.65}, 1, {2200, 7000}, 3)
      .Tone({0, 0.8, 0.7}, 0.35, {700, 2400})
      .Cry({0, 0.8, 0.5}, 0.6, {{100, 240}, {1400, 2300}, 26, 1.6});
  s["basilisk_pain"]
      .Cry({0, 0.3, 0.012}, 1, {{1300, 1500, 800}, {2300, 1600}, 26, 0.9})
      .Hiss({0, 0.3, 0.012}, 0.6, {6000, 3500}, 2);
  s["basilisk_death"]
      .Cry({0, 0.8, 0.02}, 1, {{1500, 700, 120}, {2400, 900}, 26, 1})
      .Hiss({0.1, 1.2, 0.2}, 0.6, {6000, 1300}, 2.5)
      .Tone({0.85, 0.2}, 0.6, {140, 55});

  // A bubble's note rises as it nears the surface.
  const auto bubble = [](Track& track, double seconds, int count, const Track::Glide& pitch) {
    Random random(count);
    for (int i = 0; i < count; ++i) {
      const double share = (i + random.Between(0, 0.8)) / count;
      const double hertz = pitch.At(share) * random.Around(1, 0.3);
      track.Tone({share * seconds, 0.08}, 0.7, {hertz, 2.4 * hertz});
    }
  };
  for (const double leg : {0.0, 0.06})
    s["spitter_step"]
        .Hiss({leg, 0.035}, 1, 2700 - 9000 * leg, 8)
        .Tone({leg, 0.06}, 0.4, {240, 480});
  bubble(s["spitter_growl"], 0.9, 16, {260, 380, 220});
  s["spitter_growl"]
      .Cry({0, 1, 0.2}, 0.8, {{105, 135, 90}, {330, 620, 300}, 13, 0.25})
      .Crackle({0, 1, 0.2}, 0.4, 2600, 90);
  bubble(s["spitter_windup"], 0.75, 20, {220, 900});
  s["spitter_windup"]
      .Cry({0, 0.85, 0.65}, 1, {{100, 330}, {300, 1000}, 13, 0.4})
      .Hiss({0, 0.85, 0.75}, 0.5, {900, 3800}, 4);
  bubble(s["spitter_pain"], 0.2, 5, {700, 400});
  s["spitter_pain"].Cry({0, 0.3, 0.015}, 1, {{380, 520, 260}, {900, 450}, 19, 0.3});
  bubble(s["spitter_death"], 1.1, 18, {700, 160});
  s["spitter_death"]
      .Hiss({0, 0.25}, 1, {2400, 500}, 1.5)
      .Cry({0, 1, 0.03}, 0.9, {{480, 200, 55}, {1000, 260}, 13, 0.4})
      .Crackle({0.03, 0.7}, 0.5, 2200, 200);
}

// The warden is a choir of three throats, and the stones of its ring toll.
void WardenSounds(Recipes& s) {
  const auto choir = [](Track& track, Track::Span span, double gain, Vec3 pitch,
                        const Track::Glide& vowel) -> Track& {
    for (const double voice : {1.0, 1.41, 2.12}) {
      const Vec3 p = pitch * voice;
      track.Cry(span, gain / voice, {{p.x, p.y, p.z}, vowel, 9 * voice, 0.3});
    }
    return track;
  };
  s["warden_step"]
      .Tone({0, 0.55}, 1, {80, 40, 28})
      .Hiss({0, 0.3}, 0.8, {520, 100})
      .Overdrive(2.5)
      .Crackle({0.01, 0.35}, 0.6, {2600, 1300}, 500)
      .Bell({0.02, 0.6}, 0.15, 207.7)
      .Echo(0.15, 0.4);
  choir(s["warden_growl"], {0, 2, 0.5}, 1, {49, 62, 41}, {260, 560, 240})
      .Hiss({0, 2, 0.8}, 0.3, {1500, 3200, 1400}, 3)
      .Bell({0, 1.8}, 0.5, 146.8)
      .Overdrive(1.5)
      .Echo(0.25, 0.8);
  choir(s["warden_windup"], {0, 1, 0.75}, 1, {55, 90, 165}, {300, 950})
      .Hiss({0, 1, 0.9}, 0.8, {500, 4200}, 4)
      .Crackle({0, 1, 0.6}, 0.7, 3000, 260)
      .Overdrive(2);
  choir(s["warden_pain"], {0, 0.55, 0.025}, 1, {150, 175, 80}, {850, 380})
      .Hiss({0, 0.07, 0.0005}, 0.9, 2500, 4)
      .Overdrive(1.5)
      .Echo(0.2, 0.5);
  Track& death = choir(s["warden_death"], {0, 2.2, 0.12}, 1, {185, 120, 30}, {950, 600, 200});
  for (int stone = 0; stone < 7; ++stone) {
    const double start = 1.2 + 0.17 * stone;
    death.Bell({start, 1}, 0.4, 587.3 * std::exp2(-stone / 4.0)).Hiss({start, 0.08}, 0.6, 1600, 3);
  }
  death.Tone({1.9, 1.2}, 1.6, {85, 26})
      .Hiss({1.9, 1}, 1.1, {800, 80})
      .Crackle({1.9, 1.2}, 0.6, {2200, 900}, 200)
      .Overdrive(1.8)
      .Echo(0.3, 1.2);

  // These three are laid over the shapes that all creatures share.
  choir(s["warden_rear"], {0.02, 1.18, 0.5}, 0.3, {55, 85, 150}, {420, 900}).Overdrive(1.3);
  s["warden_freeze"].Bell({0.12, 0.9}, 0.4, 293.7).Crackle({0.12, 0.4}, 0.4, 1800, 300);
  choir(s["warden_charge"], {0, 1.3, 0.1}, 0.7, {62, 78, 44}, {380, 640, 300});
}

// A rear, a freeze and a charge each have one shape whoever makes them, so that they are learnt
// once. The throat in them says who it is.
void HuntSounds(Recipes& s) {
  struct Voice {
    std::string kind;
    double pitch, vowel, rattle, breath;
    double grit;  // the band of its clicks
  };
  for (const Voice& v :
       {Voice{"stalker", 210, 800, 31, 0.5, 2600}, Voice{"runner", 380, 1100, 55, 0.6, 4200},
        Voice{"heavy", 75, 380, 19, 0.4, 1500}, Voice{"statue", 440, 560, 7, 0.12, 1000},
        Voice{"basilisk", 560, 1800, 26, 1.5, 5600}, Voice{"spitter", 140, 520, 13, 0.25, 2000},
        Voice{"warden", 110, 640, 12, 0.45, 3200}}) {
    // A crack, then a shriek over two sirens a tritone apart, and clacks that come ever faster.
    Track& rear = s[v.kind + "_rear"];
    const double siren = 420 + v.pitch;
    rear.Hiss({0, 0.14, 0.0005}, 2.6, 3500, 0.25)
        .Hiss({0, 0.06, 0.0005}, 1.5, 8000, 0.5)
        .Tone({0, 0.16}, 1, {220, 60})
        .Cry({0.02, 1.18, 0.03}, 0.45,
             {{v.pitch, 2.8 * v.pitch}, {v.vowel, 1.9 * v.vowel}, v.rattle, v.breath})
        .Cry({0.02, 1.18, 0.95}, 0.9,
             {{v.pitch, 2.8 * v.pitch}, {v.vowel, 1.9 * v.vowel}, v.rattle, v.breath})
        .Horn({0, 1.2, 1}, 0.6, {siren, 2.2 * siren})
        .Horn({0, 1.2, 1}, 0.5, {1.41 * siren, 3.1 * siren})
        .Hiss({0, 1.2, 1.05}, 0.6, {1500, 7000}, 1.2);
    for (int clack = 1; clack <= 10; ++clack)
      rear.Hiss({1.3 * (1 - std::pow(0.84, clack)), 0.05, 0.0005}, 1.3, v.grit, 0.6);
    rear.Overdrive(5);

    Track& freeze = s[v.kind + "_freeze"];
    freeze
        .Cry({0, 0.15, 0.11}, 1,
             {{1.3 * v.pitch, 2.4 * v.pitch}, {v.vowel, 1.6 * v.vowel}, v.rattle, v.breath + 0.7})
        .Hiss({0.12, 0.04, 0.0005}, 0.7, 6000, 1.5);
    for (const double partial : {1.0, 1.007, 2.32, 3.7})  // those of a glass, which beat
      freeze.Tone({0.12, 0.55 / std::sqrt(partial)}, 0.4 / partial, 2349 * partial);

    const Track::Glide mouth(0.7 * v.vowel, 1.15 * v.vowel, 0.6 * v.vowel);
    s[v.kind + "_charge"]
        .Cry({0, 0.95, 0.08}, 1,
             {{0.7 * v.pitch, 0.9 * v.pitch, 0.5 * v.pitch}, mouth, v.rattle, v.breath + 0.2})
        .Cry({0, 0.95, 0.12}, 0.7,
             {{0.35 * v.pitch, 0.45 * v.pitch, 0.3 * v.pitch}, {420, 260}, 33, 0.5})
        .Crackle({0, 0.9, 0.1}, 0.5, v.grit, 400)
        .Overdrive(1.5);
  }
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
  s["stone"].Tone({0, 0.5}, 0.7, {130, note(-12), note(-12)}).Hiss({0, 0.07}, 0.5, 1300, 4);
  s["stone"].Hiss({0, 0.8, 0.2}, 0.15, {900, 5000}, 2).Horn({0, 1.3, 0.2}, 0.35, note(0));
  beat = 0;
  for (const int step : {0, 12, 19, 26, 28, 31}) {
    const double start = 0.07 * beat++;
    s["stone"]
        .Bell({start, 1.5 - start}, 0.5, note(step))
        .Tone({start, 1.5 - start, 0.1}, 0.12, 1.004 * note(step));
  }
  s["stone"].Echo(0.2, 0.3);
  s["card"]
      .Hiss({0, 0.1, 0.07}, 0.45, {1500, 6000})
      .Hiss({0.09, 0.03}, 0.6, 2800, 3)
      .Bell({0.09, 0.3}, 0.7, note(19))
      .Bell({0.18, 0.65}, 0.8, note(24))
      .Bell({0.18, 0.65}, 0.6, note(31))
      .Echo(0.15, 0.4);
  // A hand bell that lands and bounces. Its partials are a cast bell's, with the minor third.
  s["decoy"].Tone({0, 0.09}, 0.8, {220, 90});
  for (const double bounce : {0.0, 0.2, 0.33}) {
    const double force = 1 - 1.9 * bounce;
    s["decoy"].Hiss({bounce, 0.03}, 0.6 * force, 4200, 2);
    for (const double partial : {1.0, 1.006, 2.0, 2.38, 3.0, 4.07})
      s["decoy"].Tone({bounce, 1.1 / std::sqrt(partial)}, 0.6 * force / partial,
                      note(31) * partial);
  }
  s["decoy"].Echo(0.15, 0.4);
  s["blindside"]
      .Tone({0, 0.8}, 1.2, {150, note(-17), note(-24)})
      .Hiss({0, 0.1, 0.0005}, 1, {6000, 2500}, 0.4)
      .Hiss({0, 0.35}, 0.7, {900, 140})
      .Overdrive(3)
      .Crackle({0.01, 0.8}, 0.6, {7000, 3500}, 500);
  Random shards(11);
  for (int shard = 0; shard < 22; ++shard) {
    const double start = 0.5 * std::pow(shards.Between(0, 1), 2);
    s["blindside"].Tone({start, 0.16}, 0.3 * (1 - start), shards.Between(2800, 8500));
  }
  beat = 0;
  for (const int step : {12, 19, 24, 28, 36})
    s["blindside"].Bell({0.07 + 0.045 * beat++, 1.7}, 0.34, note(step));
  s["blindside"].Overdrive(1.5).Echo(0.2, 0.5);
  s["glance"]
      .Hiss({0, 0.04}, 1, 950, 4)
      .Tone({0, 0.05}, 0.7, {420, 300})
      .Tone({0.01, 0.14}, 0.12, {1700, 1000});
  // It fades in and out, so that repeats which overlap a little run together.
  s["burn"]
      .Hiss({0, 0.4, 0.33}, 0.7, 5200, 0.9)
      .Hiss({0, 0.4, 0.04}, 0.7, 4600, 0.9)
      .Crackle({0, 0.4, 0.3}, 1, 3000, 600)
      .Crackle({0, 0.4, 0.02}, 1, 2400, 600)
      .Hiss({0, 0.4, 0.2}, 0.3, 400)
      .Overdrive(1.5);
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
  for (const auto add : {WeaponSounds, BurstSounds, CreatureSounds, RareCreatureSounds, HuntSounds,
                         WardenSounds, SignalSounds})
    add(sounds);
  std::filesystem::create_directories(assets / "sounds");
  for (const auto& [name, track] : sounds) track.Write(assets / "sounds" / (name + ".wav"));
}
