// What the creatures share: their colours, and the nine clips that each is baked into.
#pragma once
#include <filesystem>
#include <string>

#include "sculpture.h"
#include "skeleton.h"

struct Palette {
  static constexpr unsigned pitch = 0x140a14, dark = 0x272038, hide = 0x43375a, sinew = 0x66567e;
  static constexpr unsigned blood = 0x771a26, red = 0xc4302e, scarlet = 0xe8502f;
  static constexpr unsigned bone = 0xf0e3c8, oldBone = 0xb8a088, stone = 0x766c82;
  static constexpr unsigned eye = 0xffa028, ember = 0xff7a28;
};

struct Creature {
  std::string name;
  double height, stride;  // those of its kind in the levels, so that its feet do not slide
  Sculpture (*build)(const Posture&);
  Posture (*stand)(double phase);
  Posture (*run)(double phase, double stride);
  Posture (*attack)(double phase);
  Posture (*struck)();  // at the height of its pain
  Posture (*salute)(double phase);
  Posture (*death)(double phase);
  Posture (*threat)(double strain);  // reared: 0 has just spread itself, and 1 is about to strike
  Posture (*caught)();               // frozen in the act
  Posture (*charge)(Posture run);    // what it changes in its run, whose stride it keeps
};

// From a class that has each of those functions.
template <class C>
Creature CreatureOf(const std::string& name, double height, double stride) {
  return {name,      height,    stride,   C::Build,  C::Stand,  C::Run,   C::Attack,
          C::Struck, C::Salute, C::Death, C::Threat, C::Caught, C::Charge};
}

inline constexpr double strikePhase = 0.6;  // the game fires at this phase of the attack clip

void WriteCreature(const std::filesystem::path& assets, const Creature& creature);
