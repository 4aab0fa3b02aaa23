// What each card does, shown against the same moment without it.
#include "campaign/hunt/hunt.h"
#include "campaign/journey/journey.h"
#include "duel.h"

namespace {

// The avatar faces east and holds these cards; the creatures stand where they are put.
World Holding(const std::string& cards, const std::string& enemies, const std::string& more = "") {
  return ParseLevel("ai = 'hunter'\ninclude = ['hunt', 'cards']\nhunt.start_with = [" + cards +
                        "]\nenemy = [" + enemies + "]\n" + more,
                    "cards.toml", SourceFolder() / "assets")
      .NewWorld();
}

// What `measure` gives with the card, and then without.
auto WithAndWithout(const std::string& card, const std::string& enemies, auto measure) {
  World with = Holding("'" + card + "'", enemies), without = Holding("", enemies);
  const auto first = measure(with);
  return std::pair(first, measure(without));
}

int Doing(const World& world, Move move) {
  return static_cast<int>(std::ranges::count(world.All<Beast>(), move, &Beast::Does));
}

Command Looking(double yaw, bool fire = false, int weapon = 0) {
  Command command{.weapon = weapon, .fire = fire};
  command.Aim(yaw, 0);
  return command;
}

void FreezeAll(World& world) {
  StunAround(world, {0, 0}, 99);
  world.Tick({});
}

double Wounds(World& world, const Command& shot) {
  double damage = 0;
  for (int tick = 0; tick < 20; ++tick) {
    world.Tick(tick == 0 ? shot : Command{shot.yaw, shot.pitch});
    for (const Event& event : world.events) {
      if (event.kind == Event::Kind::Hurt && event.id != world.player) damage += event.amount;
    }
  }
  return damage;
}

const std::string oneBehind = "{position = [-8, 0]}";
const std::string heavyAhead = "{position = [8, 0], kind = 'heavy'}";

}  // namespace

TEST_CASE("There are at least 18 cards, and each has words and a perk", "[cards]") {
  const Deck deck = LoadLevel("journey", SourceFolder() / "assets").cards;
  CHECK(deck.size() >= 18);
  for (const auto& entry : deck) {
    const Card& card = entry.second;
    INFO(entry.first);
    CHECK_FALSE((card.title.empty() || card.text.empty()));
    CHECK(std::ranges::any_of(perkKeys, [&](const PerkKey& key) { return card.*key.member != 0; }));
  }
  CHECK_FAILS(Holding("'stmop'", ""), "no card is named \"stmop\"; did you mean \"stomp\"?");
}

TEST_CASE("Cards give more ways to freeze", "[cards]") {
  const auto frozenAfter = [](double wait, Command command, double seconds) {
    return [=](World& world) {
      Play(world, wait);
      Play(world, seconds, Event::Kind::Hit, command);
      return Doing(world, Move::Freeze);
    };
  };
  const std::string pair = oneBehind + ", {position = [-7, -5]}";
  CHECK(WithAndWithout("contagion", pair, frozenAfter(0.5, Looking(150), 0.2)) == std::pair(2, 1));
  CHECK(WithAndWithout("wide_eyes", oneBehind, frozenAfter(0.5, Looking(120), 0.2)) ==
        std::pair(1, 0));
  CHECK(WithAndWithout("blinkers", oneBehind, frozenAfter(0.5, Looking(145), 0.2)) ==
        std::pair(0, 1));
  CHECK(WithAndWithout("stomp", oneBehind, frozenAfter(0.1, {.jump = true}, 0.1)) ==
        std::pair(1, 0));
  CHECK(WithAndWithout("frost_mail", oneBehind, frozenAfter(3, {}, 0.1)) == std::pair(1, 0));
  CHECK(WithAndWithout("deep_freeze", oneBehind, frozenAfter(0.5, Looking(180), 3.5)) ==
        std::pair(1, 0));
  CHECK(WithAndWithout("omen", oneBehind, frozenAfter(3.2, Looking(180), 0.1)) == std::pair(1, 0));
  CHECK(WithAndWithout("mirror", "{position = [8, 0], kind = 'basilisk'}",
                       frozenAfter(1.2, {}, 0.1)) == std::pair(1, 0));
  CHECK(WithAndWithout("tripwire", heavyAhead, [](World& world) {
          while (world.tick < 600 && Doing(world, Move::Charge) == 0) world.Tick({});
          Play(world, 0.2);
          Wounds(world, Looking(0, true, 1));
          return Doing(world, Move::Freeze);
        }) == std::pair(1, 0));
}

TEST_CASE("A jump's power waits before it works again", "[cards]") {
  World world = Holding("'stomp'", "{position = [6, 0], kind = 'statue'}");
  const auto freezes = [&](double seconds) {
    return std::ranges::count(Play(world, seconds, Event::Kind::State, {.jump = true}), "frozen",
                              &Event::to);
  };
  CHECK(freezes(Journey::powerSeconds - 1) == 1);
  CHECK(freezes(2) == 1);
}

TEST_CASE("A decoy draws their eyes, and lays them open", "[cards]") {
  World world = Holding("'decoy'", "{position = [5, 0], kind = 'heavy'}");
  Play(world, 0.05, Event::Kind::Hit, {.jump = true});
  Play(world, 1.5);
  const Beast& beast = *world.All<Beast>().at(0);
  CHECK(beast.yaw == Approx(0).margin(1));  // its back is to the avatar
  CHECK(beast.watched == 0);
  CHECK(Wounds(world, Looking(0, true)) == 20);
}

TEST_CASE("Cards change what a shot does to the frozen", "[cards]") {
  const auto shot = [](int weapon, double yaw = 0) {
    return [=](World& world) {
      FreezeAll(world);
      return Wounds(world, Looking(yaw, true, weapon));
    };
  };
  const auto second = [](const std::string& place) {
    return heavyAhead + ", {kind = 'heavy', position = " + place + "}";
  };
  CHECK(WithAndWithout("skewer", second("[13, 0]"), shot(0)) == std::pair(80.0, 40.0));
  CHECK(WithAndWithout("ricochet", second("[8, 7]"), shot(0)) == std::pair(80.0, 40.0));
  CHECK(WithAndWithout("glass", heavyAhead, shot(0)) == std::pair(80.0, 40.0));
  const auto [choked, plain] =
      WithAndWithout("choke", "{kind = 'heavy', position = [22, 0]}", shot(1));
  CHECK((choked > 0 && plain == 0));
  const auto [wide, narrow] = WithAndWithout("blunderbuss", "{position = [8, 0]}", shot(1, 20));
  CHECK((wide > 0 && narrow == 0));

  CHECK(WithAndWithout("shatter", "{position = [8, 0]}, {position = [8, 3]}", [](World& world) {
          FreezeAll(world);
          All<Beast>(world)[0]->health = 0;
          return Wounds(world, {});
        }) == std::pair(36.0, 0.0));
  const auto [rolling, steady] = WithAndWithout("momentum", heavyAhead, [&](World& world) {
    All<Hunt>(world)[0]->chain = 10;
    return shot(0)(world);
  });
  CHECK(rolling == Approx(1.3 * steady));
}

TEST_CASE("Cards reward the moment of the turn", "[cards]") {
  const std::string heavy = "{position = [-8, 0], kind = 'heavy'}";
  const auto caughtAfter = [](double seconds) {
    return [=](World& world) {
      Play(world, seconds);
      Play(world, 0.05, Event::Kind::Hit, Looking(180));
      return Wounds(world, Looking(180, true));
    };
  };
  CHECK(WithAndWithout("cold_blood", heavy, caughtAfter(2.5)) == std::pair(120.0, 40.0));
  CHECK(WithAndWithout("cold_blood", heavy, caughtAfter(0.5)) == std::pair(40.0, 40.0));
  CHECK(WithAndWithout("hair_trigger", heavy, [](World& world) {
          Play(world, 0.5);
          world.Tick(Looking(0, true, 1));
          return Play(world, 0.2, Event::Kind::Fire, Looking(180, true, 1)).size();
        }) == std::pair<std::size_t, std::size_t>(1, 0));
}

TEST_CASE("Cards keep the avatar alive", "[cards]") {
  const auto struck = [](double health, int chain) {
    return [=](World& world) {
      All<Avatar>(world)[0]->health = health;
      All<Hunt>(world)[0]->chain = chain;
      Play(world, 3);
      return Avatar::Of(world).health;
    };
  };
  CHECK(WithAndWithout("ward", oneBehind, struck(100, 20)) == std::pair(100.0, 84.0));
  CHECK(WithAndWithout("ward", oneBehind, struck(100, 19)) == std::pair(84.0, 84.0));
  CHECK(WithAndWithout("second_wind", oneBehind, struck(5, 0)) == std::pair(40.0, 0.0));
  CHECK(WithAndWithout("glass", oneBehind, struck(100, 0)) == std::pair(72.0, 84.0));
  CHECK(WithAndWithout("leech", oneBehind, [](World& world) {
          FreezeAll(world);
          All<Avatar>(world)[0]->health = 50;
          All<Beast>(world)[0]->health = 0;
          Play(world, 0.1);
          return Avatar::Of(world).health;
        }) == std::pair(52.0, 51.0));

  World world = Holding("'second_wind'", oneBehind, "avatar.health = 10");
  Play(world, 30);
  CHECK(world.outcome == Outcome::Lost);  // it comes only once
}
