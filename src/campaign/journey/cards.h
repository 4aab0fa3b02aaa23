// Upgrades as data. A card is a name and some perks, and the perks of all that are taken add up.
#pragma once
#include <array>
#include <map>
#include <string>

namespace campaign {

// With 0, each does nothing. docs/levels.md gives their meanings.
struct Perks {
  double spread = 0, stomp = 0, frostMail = 0, trip = 0, mirror = 0;  // more ways to freeze
  double freeze = 0, omen = 0, gaze = 0, decoy = 0, bait = 0;         // how creatures behave
  double pierce = 0, ricochet = 0, shatter = 0, pellets = 0, choke = 0, reload = 0;
  double damage = 0, patience = 0, momentum = 0;
  double harm = 0, heal = 0, hearth = 0, ward = 0, secondWind = 0, kindling = 0;
};

struct PerkKey {
  std::string_view name;
  double Perks::*member;
  double low, high;
};

inline constexpr auto perkKeys = std::to_array<PerkKey>({
    {"spread", &Perks::spread, 0, 100},
    {"stomp", &Perks::stomp, 0, 100},
    {"frost_mail", &Perks::frostMail, 0, 100},
    {"trip", &Perks::trip, 0, 100},
    {"mirror", &Perks::mirror, 0, 1},
    {"freeze", &Perks::freeze, 0, 60},
    {"omen", &Perks::omen, 0, 10},
    {"gaze", &Perks::gaze, -90, 90},
    {"decoy", &Perks::decoy, 0, 100},
    {"bait", &Perks::bait, 0, 20},
    {"pierce", &Perks::pierce, 0, 10},
    {"ricochet", &Perks::ricochet, 0, 100},
    {"shatter", &Perks::shatter, 0, 1e6},
    {"pellets", &Perks::pellets, 0, 20},
    {"choke", &Perks::choke, -1, 10},
    {"reload", &Perks::reload, 0, 1},
    {"damage", &Perks::damage, -1, 100},
    {"patience", &Perks::patience, 0, 100},
    {"momentum", &Perks::momentum, 0, 1},
    {"harm", &Perks::harm, -1, 100},
    {"heal", &Perks::heal, 0, 1e6},
    {"hearth", &Perks::hearth, 0, 1e6},
    {"ward", &Perks::ward, 0, 1000},
    {"second_wind", &Perks::secondWind, 0, 1e6},
    {"kindling", &Perks::kindling, 0, 100},
});

struct Card : Perks {
  std::string title, text;
};

using Deck = std::map<std::string, Card>;

}  // namespace campaign
