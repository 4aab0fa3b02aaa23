// The kinds of enemy and weapon that a level defines. The defaults are those of the classic game.
#pragma once
#include <string>

#include "data/keys.h"

// How a body looks. Nothing in the simulation depends on it.
struct Appearance {
  // The model's clip for each action; an empty name leaves the choice to the loader.
  struct Clips {
    std::string stand, run, attack, pain, salute, death;

    void Keys(auto& key) {
      key("stand", stand);
      key("run", run);
      key("attack", attack);
      key("pain", pain);
      key("salute", salute);
      key("death", death);
    }
  };

  FilePath model, skin;
  Clips clips;
  double turn = 0;  // for a model that does not face +x

  void Keys(auto& key) {
    key("model", model);
    key("skin", skin);
    key("clips", clips);
    key("turn", turn, -360, 360);
  }
};

struct EnemyKind {
  Appearance appearance{.model = {"models/stalker.md2"}};
  double height = 3.3, radius = 0.55;  // of its capsule
  double health = 1;
  double speed = 6.5;
  double stride = 3.75;  // metres covered in one cycle of the run clip
  double deathTime = 1.6;
  std::string weapon = "bolt";
  int score = 100;

  // The hunter table's share.
  double sprint = 10;   // the speed that it gains while unwatched
  double range = 24;    // it attacks from this near
  double windUp = 0.8;  // seconds from the start of an attack to the strike
  double recovery = 1;  // seconds from a strike to the next attack, at least
  double nerve = 4;     // seconds of fleeing before it charges
  double flank = 40;    // degrees by which it swings round toward the avatar's back

  void Keys(auto& key) {
    appearance.Keys(key);
    key("height", height, 0.2, 30);
    key("radius", radius, 0.05, 10);
    key("health", health, 1, 1e6);
    key("speed", speed, 0, 100);
    key("stride", stride, 0.1, 100);
    key("death_time", deathTime, 0.1, 60);
    key("weapon", weapon);
    key("score", score, 0, 10000);
    key("sprint", sprint, 0, 100);
    key("range", range, 0.5, 1000);
    key("wind_up", windUp, 0.05, 60);
    key("recovery", recovery, 0, 60);
    key("nerve", nerve, 0, 600);
    key("flank", flank, 0, 80);
  }
};

struct WeaponKind {
  FilePath model;      // what the avatar is seen to hold
  double speed = 120;  // at the muzzle
  double radius = 0.1;
  double damage = 10;
  double reload = 0.3;   // seconds between shots
  double lifetime = 10;  // seconds of flight, at most
  double spread = 0;     // degrees
  double splash = 0;     // the radius of its blast, under the hunter table
  bool lob = false;      // a hunter throws it in a high arc
  std::string effect = "classic";
  std::string wound;  // its effect on a body, if that differs
  Colour colour = 0xffd890;
  double trail = 0.04;  // seconds of flight that its tracer shows
  bool visible = true;  // a claw or a bite is a bullet that is not drawn

  void Keys(auto& key) {
    key("model", model);
    key("speed", speed, 1, 10000);
    key("radius", radius, 0.001, 5);
    key("damage", damage, 0, 1e6);
    key("reload", reload, 0.01, 60);
    key("lifetime", lifetime, 0.01, 10);
    key("spread", spread, 0, 45);
    key("splash", splash, 0, 100);
    key("lob", lob);
    key("effect", effect);
    key("wound", wound);
    key("colour", colour);
    key("trail", trail, 0, 1);
    key("visible", visible);
  }
};
