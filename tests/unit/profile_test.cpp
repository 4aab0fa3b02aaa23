// The files that remember a player: settings.toml and scores.toml.
#include <thread>

#include "app/level_cards.h"
#include "catch.h"
#include "namespaces.h"
#include "profile/scores.h"
#include "profile/settings_file.h"
#include "scratch.h"

namespace {

struct ProfileHome : Scratch {
  SettingsFile OpenSettings() { return {folder / "own", report}; }
  Scores OpenScores() { return {folder / "own", report}; }
  std::string SettingsText() const { return ReadFile(folder / "own/settings.toml"); }
  std::string ScoresText() const { return ReadFile(folder / "own/scores.toml"); }
  std::string LevelId(const std::string& name) const { return ToUtf8(folder) + "/levels/" + name; }

  std::string reports;
  const StoredFile::Report report = [this](const std::string& line) { reports += line + '\n'; };
};

std::string TestFile(const char* name) { return ReadFile(SourceFolder() / "tests" / name); }

bool Holds(const std::string& text, const std::string& part) {
  return text.find(part) != text.npos;
}

// What a file holds after the player has turned the volume to 5 and put `jump` on J.
std::string AfterChanges(const std::string& typed) {
  ProfileHome home;
  home.Write("own/settings.toml", typed);
  SettingsFile settings = home.OpenSettings();
  settings.value.volume = 5;
  settings.value.bindings.keys[static_cast<int>(Control::Jump)] = {"J"};
  settings.SaveIfChanged();
  CHECK((home.OpenSettings().value == settings.value));
  return home.SettingsText();
}

std::string AsUtf16(std::u16string_view text, bool bigEndian) {
  std::string bytes;
  for (const char16_t unit : text) {
    for (const int shift : {0, 8})
      bytes += static_cast<char>(unit >> (bigEndian ? 8 - shift : shift));
  }
  return bytes;
}

}  // namespace

TEST_CASE("A new settings file holds its version and only what was changed", "[settings]") {
  ProfileHome home;
  SettingsFile settings = home.OpenSettings();
  settings.SaveIfChanged();
  CHECK_FALSE(exists(home.folder / "own"));
  settings.value = {.sensitivity = 1.1, .fullScreen = true, .quality = Quality::Medium};
  settings.value.bindings.keys[0] = {};
  settings.SaveIfChanged();
  CHECK(home.SettingsText() ==
        "version = 1\nfull_screen = true\nquality = \"medium\"\nsensitivity = 1.1\n\n"
        "[keys]\nforward = []\n");
  CHECK((home.OpenSettings().value == settings.value));
  CHECK(home.reports.empty());
}

TEST_CASE("A change leaves the rest of the settings file as it was typed", "[settings]") {
  const std::initializer_list<std::pair<std::string, std::string>> files = {
      {"# é\n  VOLUME=70.0 # loud\n\n[Keys] # mine\nJump  = 'Space'\n# end",
       "# é\n  VOLUME=5 # loud\n\n[Keys] # mine\nJump  = [ \"J\" ]\n# end"},
      {"bob = false\r\n[keys]\r\nleft = 'A'",
       "bob = false\r\nvolume = 5\r\n[keys]\r\nleft = 'A'\r\njump = [ \"J\" ]\r\n"},
      {"bob = false\rvolume = 1", "bob = false\rvolume = 5\r\r[keys]\rjump = [ \"J\" ]\r"},
      {"\xef\xbb\xbfvolume = 1\nkeys.left = 'A'\nbob = true\n",
       "\xef\xbb\xbfvolume = 5\nkeys.left = 'A'\nkeys.jump = [ \"J\" ]\nbob = true\n"},
      {"keys = { left = 'A' } # }\n", "keys = { left = 'A', jump = [ \"J\" ] } # }\nvolume = 5\n"},
      {"keys = {}\n'volume' = 1\n", "keys = {jump = [ \"J\" ]}\n'volume' = 5\n"},
      {"keys = {'é' = 1, jump = 'K'}\n", "keys = {'é' = 1, jump = [ \"J\" ]}\nvolume = 5\n"},
      {"# top\n\n# keys\n[keys]\njump = [\n  'K', # one\n  'L',\n] # two\nleft = 'A'\n",
       "# top\n\nvolume = 5\n# keys\n[keys]\njump = [ \"J\" ] # two\nleft = 'A'\n"},
      {"volume = 1 # H\xf6rsaal\n", "volume = 5 # H\xf6rsaal\n\n[keys]\njump = [ \"J\" ]\n"},
      {"keys.jump = 'K'\nvolume = 1\r", "keys.jump = [ \"J\" ]\nvolume = 5\r"},
      {"a = [\nTrue]\nkeys.jump = 'K'\n", "a = [\nTrue]\nkeys.jump = [ \"J\" ]\nvolume = 5\n"},
      {"volume = 1\nvolume = 2\n", "volume = 1\nvolume = 5\n\n[keys]\njump = [ \"J\" ]\n"}};
  for (const auto& [typed, expected] : files) CHECK(AfterChanges(typed) == expected);
  for (const bool bigEndian : {false, true}) {
    CHECK(AfterChanges(AsUtf16(u"\ufeff# 😀\r\nvolume = 1\r\nkeys.jump = 'K'", bigEndian)) ==
          AsUtf16(u"\ufeff# 😀\r\nvolume = 5\r\nkeys.jump = [ \"J\" ]", bigEndian));
  }
}

TEST_CASE("An option of the command line is not saved, but the player's next choice is",
          "[settings]") {
  ProfileHome home;
  const std::string typed = TestFile("cases/settings_comments.toml");
  home.Write("own/settings.toml", typed);
  SettingsFile settings = home.OpenSettings();
  settings.Override(&Settings::fullScreen, false);
  settings.value.bob = false;
  settings.SaveIfChanged();
  CHECK(home.SettingsText() == typed + "bob = false\n");
  for (const bool full : {true, false}) {
    settings.value.fullScreen = full;
    settings.SaveIfChanged();
    CHECK(home.OpenSettings().value.fullScreen == full);
  }
}

TEST_CASE("A bad line of the settings is named, costs only itself, and outlives a change",
          "[settings]") {
  for (const auto& [line, cause] : {std::pair{"volum = 50", "did you mean \"volume\"?"},
                                    {"volume = ", "give it a value"},
                                    {"volume = 900", "0 to 100"},
                                    {"volume = 5,5", "with a point"},
                                    {"volume: 50", "key = value"},
                                    {"volume = [50", "cannot read"},
                                    {"quality = \"\"\"low", "cannot read"},
                                    {"keys = 3", "must be a table"},
                                    {"keys.jump = 'Spcae'", "\"Spcae\" is not the name of a key"},
                                    {"keys = {jump = ['K', 'Escape']}", "fixed meaning"},
                                    {"# H\xf6rsaal", "is not UTF-8"}}) {
    ProfileHome home;
    const std::string typed = "bob = false\n" + std::string(line) + "\nshake = false\n";
    home.Write("own/settings.toml", typed);
    const Settings read = home.OpenSettings().value;
    INFO(typed << home.reports);
    CHECK((read == Settings{.bob = false, .shake = false}));
    CHECK(Holds(home.reports, "settings.toml, line 2: "));
    CHECK(Holds(home.reports, cause));
    CHECK(std::ranges::count(home.reports, '\n') == 1);
    CHECK(home.SettingsText() == typed);
    CHECK(Holds(AfterChanges(typed), line));
  }
}

TEST_CASE("Keys and values below a typo still count", "[settings]") {
  ProfileHome home;
  home.Write("own/settings.toml", TestFile("cases/settings_typo.toml"));
  Settings expected{.sensitivity = 2.5, .invertLook = true};
  expected.bindings.keys[0] = {"I"};
  CHECK((home.OpenSettings().value == expected));
  CHECK(Holds(home.reports, "line 3: unknown key \"volum\""));
}

TEST_CASE("Two games and an editor each keep their changes to the settings", "[settings]") {
  ProfileHome home;
  SettingsFile first = home.OpenSettings(), second = home.OpenSettings();
  home.Write("own/settings.toml", "shake = false # by hand\n");
  first.value.volume = 5;
  first.SaveIfChanged();
  second.value.bob = false;
  second.SaveIfChanged();
  CHECK(home.SettingsText() == "shake = false # by hand\nvolume = 5\nbob = false\n");
}

TEST_CASE("A newer version's settings, or what is no TOML at all, are never written over",
          "[settings]") {
  const std::string typed =
      GENERATE(std::string("version = 2\nwings = true"), AsUtf16(u"bob = false", false),
               AsUtf16(u"\ufeffbob = false\n# \xd800\nshake = false", false));
  ProfileHome home;
  home.Write("own/settings.toml", typed);
  SettingsFile settings = home.OpenSettings();
  settings.value.volume = 5;
  settings.SaveIfChanged();
  CHECK(home.SettingsText() == typed);
  CHECK(Holds(home.reports, "Changes last until you quit"));
}

TEST_CASE("A folder that cannot be written is reported once, and changes wait for it",
          "[settings][scores]") {
  ProfileHome home;
  home.Write("own", "a file where the folder should be");
  SettingsFile settings = home.OpenSettings();
  Scores scores = home.OpenScores();
  for (const int number : {5, 10}) {
    settings.value.volume = number;
    settings.SaveIfChanged();
    CHECK(scores.Record("valley", Difficulty::Easy, number));
  }
  CHECK(scores.Best("valley", Difficulty::Easy) == 10);
  CHECK(std::ranges::count(home.reports, '\n') == 2);

  remove(home.folder / "own");
  settings.value.bob = false;
  settings.SaveIfChanged();
  scores.Record("dunes", Difficulty::Easy, 1);
  CHECK(home.OpenSettings().value.volume == 10);
  CHECK(home.OpenScores().Best("valley", Difficulty::Easy) == 10);
}

TEST_CASE("Of two games' scores the higher one stays", "[scores]") {
  ProfileHome home;
  Scores first = home.OpenScores(), second = home.OpenScores();
  CHECK(first.Record("valley", Difficulty::Hard, 900));
  CHECK_FALSE(first.Record("valley", Difficulty::Hard, 900));
  CHECK_FALSE(second.Record("valley", Difficulty::Hard, 100));
  CHECK(second.Record("dunes", Difficulty::Easy, 1LL << 40));
  CHECK(home.ScoresText() ==
        "version = 1\n\n[best.valley]\nhard = 900\n\n[best.dunes]\neasy = 2000000000\n");
}

TEST_CASE("Games that save at the same moment lose no score", "[scores]") {
  constexpr int games = 3, levels = 8;
  const auto id = [](int game, int level) { return std::to_string(game * levels + level); };
  ProfileHome home;
  std::vector<std::thread> threads;
  threads.reserve(games);
  for (int game = 0; game < games; ++game) {
    threads.emplace_back([&, game] {
      Scores scores(home.folder / "own", [](const std::string&) {});
      for (int level = 0; level < levels; ++level) scores.Record(id(game, level), {}, 7);
    });
  }
  for (std::thread& thread : threads) thread.join();
  const Scores scores = home.OpenScores();
  for (int level = 0; level < games * levels; ++level) CHECK(scores.Best(id(0, level), {}) == 7);
}

TEST_CASE("Each file name has a best of its own, stored without its folders", "[scores]") {
  ProfileHome home;
  const std::vector<std::string> names = {"Quick.toml",   "quick.toml",    "caf\xe9.toml",
                                          "caf\xe8.toml", "caf%e9.toml",   "café.toml",
                                          "valley.toml",  "a\"\n\x7f.toml"};
  for (const int start : {100, 200, 300}) {
    Scores scores = home.OpenScores();
    for (int points = start; const std::string& name : names) {
      CHECK(scores.Record(home.LevelId(name), Difficulty::Normal, --points));
    }
  }
  const Scores scores = home.OpenScores();
  for (int points = 300; const std::string& name : names) {
    CHECK(scores.Best(home.LevelId(name), Difficulty::Normal) == --points);
  }
  CHECK(scores.Best("valley", Difficulty::Normal) == 0);
  CHECK_FALSE(Holds(home.ScoresText(), "levels/"));
  CHECK(home.reports.empty());
}

TEST_CASE("A bad line among the scores costs only itself", "[scores]") {
  ProfileHome home;
  const std::string typed = "[best.valley]\neasy = 5\nhard = lots\n[best.dunes\neasy = 99\n";
  home.Write("own/scores.toml", typed);
  Scores scores = home.OpenScores();
  CHECK(scores.Best("valley", Difficulty::Easy) == 5);
  CHECK((Holds(home.reports, "line 3") && Holds(home.reports, "line 4")));
  scores.Record("dunes", Difficulty::Hard, 1);
  CHECK(home.ScoresText() == typed + "\n[best.dunes]\nhard = 1\n");
}

TEST_CASE("A level of the menu is known however its file is spelled", "[scores]") {
  const Scratch scratch;
  const auto assets = SourceFolder() / "assets";
  const auto own = scratch.Write("levels/Range.toml", "");
  const std::vector<LevelCard> cards = LevelCards(assets, scratch.folder / "levels");
  for (const auto& spelling : {proximate(own), scratch.folder / "levels/../levels/./Range",
                               scratch.folder / "LEVELS/range.toml"}) {
    CHECK(CardId(cards, ToUtf8(spelling), assets) == ToUtf8(own));
  }
  CHECK(CardId(cards, "VALLEY", assets) == "valley");
  CHECK(CardId(cards, ToUtf8(assets / "levels/dunes.toml"), assets) == "dunes");
  CHECK(CardId(cards, ToUtf8(scratch.Write("elsewhere/Range.toml", "")), assets).empty());
}

TEST_CASE("Released scores under a whole path count, even if it is there twice",
          "[scores][released]") {
  ProfileHome home;
  const std::string folder = "[best.\"/home/ann/.local/share/blindside/levels/";
  const std::string stored = "version = 1\n\n" + folder + "quick.toml\"]\nnormal = 70\n\n" +
                             folder + "caf\ufffd.toml\"]\neasy = 30\nnormal = 0\n\n" + folder +
                             "caf\ufffd.toml\"]\neasy = 0\nnormal = 40\n";
  home.Write("own/scores.toml", stored);
  Scores scores = home.OpenScores();
  CHECK(scores.Best(home.LevelId("Caf\xe9.toml"), Difficulty::Easy) == 30);
  CHECK(scores.Best(home.LevelId("Caf\xe9.toml"), Difficulty::Normal) == 40);
  CHECK_FALSE(scores.Record(home.LevelId("Quick.toml"), Difficulty::Normal, 70));
  CHECK(scores.Record(home.LevelId("Quick.toml"), Difficulty::Normal, 71));
  CHECK(home.ScoresText() == stored + "\n[best.\"Quick.toml\"]\nnormal = 71\n");
  CHECK(home.reports.empty());
}

TEST_CASE("Every released setting and score is there, and counts, after changes", "[released]") {
  ProfileHome home;
  home.Write("own/settings.toml", TestFile("released/settings.toml"));
  home.Write("own/scores.toml", TestFile("released/scores.toml"));
  SettingsFile settings = home.OpenSettings();
  settings.value.bindings.keys[static_cast<int>(Control::Left)] = {"J"};
  settings.SaveIfChanged();
  home.OpenScores().Record("dunes", Difficulty::Easy, 1);
  CHECK(home.SettingsText().starts_with(TestFile("released/settings.toml")));
  CHECK(home.ScoresText().starts_with(TestFile("released/scores.toml")));

  Settings expected{.sensitivity = 2.5,
                    .invertLook = true,
                    .fieldOfView = 105,
                    .volume = 35,
                    .uiScale = 120,
                    .frameCap = 90,
                    .bob = false,
                    .shake = false,
                    .quality = Quality::Low,
                    .difficulty = Difficulty::Hard};
  expected.bindings.keys[static_cast<int>(Control::Forward)] = {"I", "Up"};
  expected.bindings.keys[static_cast<int>(Control::Jump)] = {"Space", "MouseMiddle"};
  expected.bindings.keys[static_cast<int>(Control::Left)] = {"J"};
  expected.bindings.keys[static_cast<int>(Control::TurnRound)] = {"T"};  // jump has its button
  CHECK((home.OpenSettings().value == expected));
  const Scores scores = home.OpenScores();
  const auto bests = [&](const char* level) {
    using enum Difficulty;
    return std::array{scores.Best(level, Easy), scores.Best(level, Normal),
                      scores.Best(level, Hard)};
  };
  CHECK(bests("valley") == std::array{9100, 15320, 0});
  CHECK(bests("classic") == std::array{0, 2500, 1200});
  CHECK(home.reports.empty());
}

TEST_CASE("Stored keys win over the defaults of newer controls", "[settings][released]") {
  using Names = std::vector<std::string>;
  ProfileHome home;
  const std::string stored = "version = 1\n[keys]\nnext_weapon = ['mouseright']\njump = ['T']\n";
  home.Write("own/settings.toml", stored);
  SettingsFile settings = home.OpenSettings();
  const auto& keys = settings.value.bindings.keys;
  CHECK(keys[static_cast<int>(Control::NextWeapon)] == Names{"mouseright"});
  CHECK(keys[static_cast<int>(Control::Scatter)] == Names{"G"});
  CHECK(keys[static_cast<int>(Control::TurnRound)] == Names{"MouseMiddle"});
  settings.SaveIfChanged();
  CHECK(home.SettingsText() == stored);
}

TEST_CASE("A hunt scores apart from the waves that its level once had", "[scores][released]") {
  ProfileHome home;
  home.Write("own/scores.toml", TestFile("released/scores.toml"));
  home.Write("levels/staged.toml", "include = 'valley'");
  home.Write("levels/waved.toml", "include = 'valley'\nwave = [{group = [{}]}]");
  std::map<std::string, std::string> scoreNames;
  for (const LevelCard& card : LevelCards(SourceFolder() / "assets", home.folder / "levels")) {
    scoreNames[ToUtf8(ToPath(card.id).stem())] = ToUtf8(ToPath(card.scoreName).filename());
  }
  CHECK(scoreNames.at("classic") == "classic");
  CHECK(scoreNames.at("waved") == "waved.toml");
  CHECK(scoreNames.at("staged") == "staged.toml hunt");

  CHECK(home.OpenScores().Record(scoreNames.at("valley"), Difficulty::Normal, 5));
  CHECK(home.OpenScores().Best(scoreNames.at("valley"), Difficulty::Normal) == 5);
  CHECK(home.OpenScores().Best("valley", Difficulty::Normal) == 15320);
  CHECK(home.ScoresText().starts_with(TestFile("released/scores.toml")));
}
