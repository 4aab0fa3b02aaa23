// Whole games of the shipped levels: luring wins them, and no rival tactic or trick does.
#include <future>
#include <iostream>
#include <map>
#include <numeric>

#include "catch.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "scratch.h"
#include "trials.h"

namespace {

World Shipped(const std::string& name, Difficulty difficulty = Difficulty::Normal) {
  return LoadLevel(name, SourceFolder() / "assets", {.difficulty = difficulty}).NewWorld();
}

// Twenty games in one style. The levels are tuned on seeds below these.
struct Series {
  static constexpr int firstSeed = 1001, games = 20;

  Series(const World& start, const std::string& label, Style style) {
    std::vector<std::future<Trial>> playing;
    playing.reserve(games);
    for (int n = 0; n < games; ++n)
      playing.push_back(std::async(std::launch::async, PlayTrial, start, firstSeed + n, style));
    for (auto& game : playing) {
      const Trial& trial = trials.emplace_back(game.get());
      INFO(label << ", seed " << firstSeed + trials.size() - 1 << ": " << trial.fault);
      CHECK(trial.fault.empty());
      CHECK(trial.outcome != Outcome::Running);
      CHECK(trial.longestLull < 60);
      if (trial.outcome == Outcome::Won) won.push_back(trial);
    }
    std::cout << "  " << label << " wins " << won.size() << '\n';
  }

  int Wins() const { return static_cast<int>(won.size()); }
  double MeanOfWon(double Trial::*member) const { return Sum(won, member) / Wins(); }
  double PerSecond(auto member) const { return Sum(trials, member) / Sum(trials, &Trial::seconds); }

  double MedianKill() const {
    std::vector<double> metres;
    for (const Trial& trial : trials)
      metres.insert(metres.end(), trial.killMetres.begin(), trial.killMetres.end());
    std::ranges::sort(metres);
    return metres.at(metres.size() / 2);
  }

  static double Sum(const std::vector<Trial>& of, auto member) {
    return std::accumulate(of.begin(), of.end(), 0.0,
                           [&](double sum, const Trial& trial) { return sum + trial.*member; });
  }

  std::vector<Trial> trials, won;
};

}  // namespace

TEST_CASE("A game of each level breaks no law of the world", "[campaign]") {
  const Trial trial = PlayTrial(Shipped(GENERATE("valley", "dunes", "glacier")), 77, {});
  CHECK(trial.fault.empty());
  CHECK(trial.outcome != Outcome::Running);
}

TEST_CASE("A novice finishes the tutorial in a few minutes", "[balance]") {
  const Series novice(Shipped("tutorial"), "tutorial: novice", {Skill::Novice});
  CHECK(novice.Wins() == Series::games);
  CHECK(novice.MeanOfWon(&Trial::seconds) == Approx(120).margin(45));
}

TEST_CASE("Luring wins each land, the more so with skill", "[balance]") {
  const std::string name = GENERATE("valley", "dunes", "glacier");
  INFO(name);
  const World start = Shipped(name);
  const Series average(start, name + ": average", {});
  CHECK(average.Wins() >= 9);
  CHECK(average.Wins() <= 17);
  CHECK(Series(start, name + ": average, 0.5 s late", {.lateness = 0.5}).Wins() >= 6);

  const Series expert(start, name + ": expert", {Skill::Expert});
  const double lead = expert.MeanOfWon(&Trial::score) / average.MeanOfWon(&Trial::score);
  CHECK(expert.Wins() >= 17);
  CHECK(lead >= 1.25);

  CHECK(Series(start, name + ": novice", {Skill::Novice}).Wins() < 8);
  CHECK(
      Series(Shipped(name, Difficulty::Easy), name + ": novice on easy", {Skill::Novice}).Wins() >=
      14);

  const double seconds = average.MeanOfWon(&Trial::seconds), metres = average.MedianKill();
  const double empty = average.PerSecond(&Trial::emptySeconds);
  const double turns = 60 * average.PerSecond(&Trial::largeTurns);
  const double close = average.PerSecond(&Trial::closeSeconds);
  CHECK(close >= 0.5);
  CHECK(seconds == Approx(300).margin(60));
  CHECK(metres < 15);
  CHECK(empty < 0.1);
  CHECK(turns <= 20);
  std::cout << "  " << name << ": won in " << seconds << " s; median kill " << metres
            << " m; empty " << 100 * empty << "%; one within 8 m in view " << 100 * close << "%; "
            << turns << " large turns a minute; expert scores x" << lead << '\n';
}

TEST_CASE("No rival tactic or trick wins a land, and none stalls it", "[balance]") {
  const std::string name = GENERATE("valley", "dunes", "glacier");
  INFO(name);
  const World start = Shipped(name);
  const auto wins = [&](const char* label, Tactic tactic, Trick trick = Trick::None) {
    return Series(start, name + ": " + label, {.tactic = tactic, .trick = trick}).Wins();
  };
  CHECK(wins("staring", Tactic::Stare) < 5);
  CHECK(wins("spinning", Tactic::Spin) == 0);
  CHECK(wins("the rim", Tactic::Rim) == 0);
  CHECK(wins("camping", Tactic::Camp) == 0);
  CHECK(wins("doing nothing", Tactic::Stare, Trick::Idle) == 0);
  CHECK(wins("backing away", Tactic::Stare, Trick::Retreat) < 5);
  CHECK(wins("looking at its feet", Tactic::Stare, Trick::Feet) < 5);
  CHECK(wins("flicking its eyes away", Tactic::Stare, Trick::Flick) < 5);
}

TEST_CASE("The journey is a quarter of an hour that skill wins and staring does not",
          "[balance][journey]") {
  const World start = Shipped("journey");
  const Series average(start, "journey: average", {});
  CHECK(average.Wins() >= 4);
  CHECK(average.Wins() <= 12);
  CHECK(Series(start, "journey: expert", {Skill::Expert}).Wins() >= 12);
  CHECK(Series(start, "journey: staring", {.tactic = Tactic::Stare}).Wins() == 0);
  const double minutes = average.MeanOfWon(&Trial::seconds) / 60;
  CHECK(minutes == Approx(17.5).margin(2.5));
  std::cout << "  journey: won in " << minutes << " minutes\n";
}

TEST_CASE("The endless hunt kills an expert in the end", "[balance][journey]") {
  const Series expert(Shipped("endless"), "endless: expert", {Skill::Expert});
  CHECK(expert.Wins() == 0);
  std::cout << "  endless: lasts "
            << Series::Sum(expert.trials, &Trial::seconds) / Series::games / 60 << " minutes\n";
}

// The last stage of each land, cut short, with one card in hand.
TEST_CASE("No card is the best in every land, for staying whole or for speed", "[balance][cards]") {
  std::map<std::string, int> firsts;
  for (const std::string land : {"valley", "dunes", "glacier"}) {
    Definition level = LoadLevel(land, SourceFolder() / "assets");
    level.cards = LoadLevel("endless", SourceFolder() / "assets").cards;
    level.stages = {level.stages.back()};
    level.stages[0].count = 60;
    level.avatar.health = 1000;
    std::pair<double, std::string> safest{boundless, ""}, fastest = safest;
    for (const auto& [name, card] : level.cards) {
      level.hunt.startWith = {name};
      const World start = level.NewWorld();
      std::vector<Trial> trials(4);
      int seed = Series::firstSeed;
      for (Trial& trial : trials) trial = PlayTrial(start, seed++, {});
      safest = std::min(safest, {Series::Sum(trials, &Trial::harm), name});
      fastest = std::min(fastest, {Series::Sum(trials, &Trial::seconds), name});
    }
    std::cout << "  " << land << ": safest with " << safest.second << ", fastest with "
              << fastest.second << '\n';
    ++firsts["safest " + safest.second], ++firsts["fastest " + fastest.second];
  }
  for (const auto& [what, lands] : firsts) {
    INFO(what);
    CHECK(lands < 3);
  }
}

// Hidden, for it takes minutes: `bash .ci/run soak` runs it under the sanitizers.
TEST_CASE("Hundreds of games break no law of the world, and none stalls", "[.soak]") {
  const int seed = GENERATE(range(100, 400));
  constexpr std::array levels = {"valley", "dunes", "glacier", "classic"};
  const std::string name = levels[seed % 4];

  // Classic enemies who have fled stand and wait, so there one must go and find them.
  const Style style{static_cast<Skill>(seed / 4 % 3),
                    name == "classic" ? Tactic::Lure : static_cast<Tactic>(seed % 5)};
  const Trial trial = PlayTrial(Shipped(name, static_cast<Difficulty>(seed / 12 % 3)), seed, style);
  CAPTURE(name, seed, trial.fault);
  CHECK(trial.fault.empty());
  CHECK(trial.outcome != Outcome::Running);
  CHECK(trial.longestLull < 120);
}
