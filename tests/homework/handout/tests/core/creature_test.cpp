// What any creature must do to be worth meeting. How it does so is up to you.
#include "game/creature_cast.h"
#include "vectors.h"

namespace {

enum class Player { LooksAway, Stares, Glances, Spins, Walks };

constexpr std::pair<Player, const char*> players[] = {
    {Player::LooksAway, "keeps its back to the creature"},
    {Player::Stares, "stares at the creature"},
    {Player::Glances, "looks away for 3 s and stares for 2 s, in turns"},
    {Player::Spins, "turns at 60 degrees a second"},
    {Player::Walks, "walks toward the creature"}};

bool IsNew(const State& state) {
  const std::vector known = {anyLiving, dontCare, escape, chase, attack, dying};
  return std::ranges::count(known, state.name, &State::name) == 0;
}

// The creature starts 25 m from the avatar, on a plain.
struct Meeting {
  explicit Meeting(Player how) : player(how) {
    static const CreatureCast cast;
    const Level level{.avatar = {.health = 1e6}, .enemies = {{{-20, 15}, "creature"}}};
    world = cast.MakeWorld(WithCreatures(std::make_shared<Level>(level)));
    id = world.All<Creature>().at(0)->id;
    INFO("a row of its table must lead to a state of your own");
    REQUIRE(std::ranges::count_if(It().Table(), IsNew, [](const Row& row) { return row.to; }) > 0);
  }

  Creature& It() {
    Creature* creature = world.Find<Creature>(id);
    if (creature == nullptr) FAIL("the creature left the world, though nobody shot it");
    return *creature;
  }

  void Play(int ticks) {
    for (int n = 0; n < ticks; ++n) {
      const bool away =
          player == Player::LooksAway || (player == Player::Glances && world.tick % 300 < 180);
      const double toIt = Bearing(It().position - Avatar::Of(world).position);
      Command command;
      command.Aim(WrapAngle(player == Player::Spins ? world.tick : toIt + (away ? 180 : 0)), 0);
      if (player == Player::Walks) command.forward = 1;
      world.Tick(command);
    }
  }

  static constexpr int second = 60;  // ticks
  Player player;
  World world;
  Id id = nobody;
};

}  // namespace

TEST_CASE("The creature stays in a state of its own, and leaves it again", "[ai][creature]") {
  int longestStay = 0;  // ticks
  for (const auto& [player, habit] : players) {
    Meeting meeting(player);
    for (int stay = 1; meeting.world.tick < 20 * Meeting::second && longestStay < 15; ++stay) {
      const State* before = meeting.It().state;
      meeting.Play(1);
      if (meeting.It().state == before) continue;
      if (IsNew(*before)) longestStay = std::max(longestStay, stay);
      stay = 0;
    }
  }
  INFO("against one of the five players it should stay for 15 ticks, and then go on");
  CHECK(longestStay >= 15);
}

TEST_CASE("The creature hurts an avatar who looks away, within 20 s", "[ai][creature]") {
  Meeting meeting(Player::LooksAway);
  const double full = Avatar::Of(meeting.world).health;
  for (int n = 0; n < 20 && Avatar::Of(meeting.world).health == full; ++n) {
    meeting.Play(Meeting::second);
  }
  CHECK(Avatar::Of(meeting.world).health < full);
}

TEST_CASE("Looking at the creature changes where it goes", "[ai][creature]") {
  Meeting unseen(Player::LooksAway), seen(Player::Stares);
  double metresApart = 0;
  while (seen.world.tick < 10 * Meeting::second && metresApart < 2) {
    unseen.Play(10), seen.Play(10);
    metresApart = distance(unseen.It().position, seen.It().position);
  }
  CHECK(metresApart >= 2);
}

TEST_CASE("Ten hits kill the creature, whatever it is doing", "[ai][creature]") {
  std::map<std::string_view, Meeting> moments;
  for (const auto& [player, habit] : players) {
    for (Meeting meeting(player); meeting.world.tick < 10 * Meeting::second; meeting.Play(1)) {
      moments.try_emplace(meeting.It().state->name, meeting);
    }
  }
  for (auto& [state, meeting] : moments) {
    for (int n = 0; n < 10; ++n) meeting.It().Hurt(meeting.world, 10, nobody, Vec3(0));
    meeting.Play(1);
    INFO("it lost 100 health in the state " << state);
    REQUIRE(std::string(meeting.It().state->name) == "dying");
  }
}

TEST_CASE("The creature never moves faster than 15 m/s", "[ai][creature]") {
  for (const auto& [player, habit] : players) {
    double fastest = 0;
    for (Meeting meeting(player); meeting.world.tick < 10 * Meeting::second;) {
      const Vec3 before = meeting.It().position;
      meeting.Play(1);
      const double speed = distance(before, meeting.It().position) * Meeting::second;
      fastest = std::isfinite(speed) ? std::max(fastest, speed) : boundless;
    }
    INFO("the avatar " << habit);
    CHECK(fastest <= 15.001);
  }
}

TEST_CASE("In a copy of the world the creature does the same", "[ai][creature]") {
  INFO("keep its memory in members, and take random numbers from world.RandomFor(id)");
  for (const auto& [player, habit] : players) {
    Meeting original(player);
    original.Play(Meeting::second);
    Meeting copy = original;
    original.Play(5 * Meeting::second), copy.Play(5 * Meeting::second);
    INFO("the avatar " << habit);
    CheckVector("the copy's position", copy.It().position, original.It().position, 0);
  }
}
