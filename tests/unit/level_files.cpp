// Level files as people type them, and the replays that carry them.
#include <cmath>

#include "campaign/scatter.h"
#include "catch.h"
#include "fixtures.h"
#include "fuzz/targets.h"
#include "io/text.h"
#include "namespaces.h"
#include "scratch.h"

namespace {

// A user's folder, beside a small assets folder of its own.
struct Desk : Scratch {
  Desk() {
    Write("assets/land/big.png", EncodePng(HeightMap{2, 2, {1, 2, 3, 4}}));
    Write("assets/models/runner.md2", Md2Fixture().File());
    Write("assets/levels/parts/campaign.toml",
          "[kind.runner]\nmodel = 'models/runner.md2'\nspeed = 9\nclips.run = 'stand'");
    Write("assets/levels/big.toml", R"(ai = 'hunter'
        terrain = {heightmap = '../land/big.png', size = [2000, 2000], height = 350, arena = 150}
        prop = [{position = [900, 0]}]
        scatter = [{altitude = [0, 125], cover = 1}]
        wave = [{rest = 1}, {rest = 2}])");
    Write("Mes cartes/Été.raw", "\x01\x02\x03\x04");
  }

  Definition Load(const std::string& text, const LevelOverrides& overrides = {}) const {
    return LoadLevel(ToUtf8(Write("mine.toml", text)), assets, overrides);
  }

  // Where the file system ignores letter case, a path stays as it was typed.
  std::string Resolved(const std::string& text) const {
    Definition level = Load(text);
    level.terrain.heightmap.text = Lower(level.terrain.heightmap.text);
    return ToJson(WriteKeys(level));
  }

  const std::filesystem::path assets = folder / "assets";
};

std::string Utf16(std::u16string_view text, bool bigEndian) {
  std::string bytes;
  for (const int unit : text) bytes += bigEndian ? Packed(1, {unit >> 8, unit}) : Packed(2, {unit});
  return bytes;
}

Recording ShortGame(const Definition& level) {
  Recording recording{std::make_shared<Definition>(level)};
  recording.commands.resize(10, {.yaw = -179999, .pitch = 89000, .forward = -1, .sprint = true});
  recording.commands[4] = {.right = 1, .weapon = 1, .fire = true, .jump = true};
  recording.changes = {{1, "swept", 0}, {7, "gravity", 0.1 + 0.2}};
  recording.hashes = {{3, 0xff00000000000001}, {8, 2}};
  return recording;
}

std::string ReplayText(const Recording& recording) {
  const Scratch scratch;
  const ReplayWriter writer(scratch.folder / "game.jsonl", recording);
  return ReadFile(scratch.folder / "game.jsonl");
}

std::string Replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("An empty level has the documented defaults", "[level]") {
  const Definition level = Desk().Load("");
  CHECK((level.seed == 1 && level.rules.tickRate == 60 && level.rules.gravity == 9.81));
  CHECK((level.terrain.size == Vec2(512) && level.terrain.height == 60 && !level.terrain.stretch));
  CHECK((level.name == "mine" && level.enemies.empty() && level.waves.empty() &&
         level.props.empty()));
}

TEST_CASE("A level gives the same result however it was typed and saved", "[level]") {
  const Desk desk;
  const std::string text =
      "name = 'É 😀'\nseed = 7\ngravity = 9.0\ncollision = 'discrete'\n[[enemy]]\n[[enemy]]\nkind = "
      "'stalker'\n[terrain]\nheightmap = 'Mes cartes/Été.raw'\n";
  const std::u16string wide =
      u"\ufeffname = 'É 😀'\r\nseed = 7\r\ngravity = 9.0\r\ncollision = "
      u"'discrete'\r\n[[enemy]]\r\n[[enemy]]\r\n[terrain]\r\nheightmap = 'Mes cartes/Été.raw'";
  const std::string clean = desk.Resolved(text);
  CHECK(desk.Load(text).terrain.samples->samples[3] == 4);
  for (const std::string& variant :
       {"\xef\xbb\xbf" + text, Utf16(wide, false), Utf16(wide, true), Replaced(text, "7", "7.0"),
        Replaced(text, "9.0", "9"), Replaced(text, "seed", "SEED"),
        Replaced(text, "[[enemy]]", "[[Enemy]]"), Replaced(text, "discrete", "Discrete"),
        Replaced(text, "stalker", "STALKER"), Replaced(text, "Mes cartes/Été", "mes Cartes\\éTÉ"),
        Replaced(text, "'Mes cartes/Été.raw'", R"(".\\Mes cartes\\Été.RAW")")}) {
    CHECK(desk.Resolved(variant) == clean);
  }
  CHECK_FAILS(desk.Load("\nname = 'Caf\xe9'"), "mine.toml, line 2: is not UTF-8");
  CHECK(desk.Load("name = '''\n[Keep] = Me\n'''\nSeed = 2").name == "[Keep] = Me\n");
}

TEST_CASE("A slip in a level is named with its line and how to mend it", "[level]") {
  const Desk desk;
  const std::initializer_list<std::pair<std::string, std::string>> slips = {
      {"\ngravity = 9,81",
       "mine.toml, line 2: cannot read `gravity = 9,81`: write a number with a point"},
      {"[terrain]\nheightmap = \"maps\\hills.png\"", "forward slashes"},
      {"[terrain]\nheightmap = \"maps\\tor.png\"", "line 2: between double quotes a backslash"},
      {"ai = hunter", "text goes in quotes"},
      {"enemy = [\n{kind = runner, count = 4}]", "in quotes, as \"runner\""},
      {"[wave]\n[wave]", "as [[wave]]"},
      {"enemy.kind = 'runner'", "ai = \"hunter\" brings"},
      {"ai = 'hunter'\nkind.runner.clips.run = 'nope'", "has no clip \"nope\""},
      {"name = “Range”", "straight quotes"},
      {"terrain.stretch = True", "write true"},
      {"gravty = 1", "line 1: unknown key \"gravty\"; did you mean \"gravity\"?"},
      {"[[enemy]]\npositon = [1, 2]", "\"enemy.positon\"; did you mean \"position\"?"},
      {"[terrain]\nseed = 2", "\"seed\" belongs above the first [table]"},
      {"seed = 1\nSeed = 2", "line 2"},
      {"terrain = {Height = 1, height = 2}", "given twice"},
      {"tick_rate = 9", "\"tick_rate\" must be a number from 10 to 1000, not 9"},
      {"gravity = nan", "\"gravity\" must be a number from 0 to 1000"},
      {"avatar.position = [0, -inf]", "\"avatar.position\" must be a number from"},
      {"seed = 1.5", "must be a whole number"},
      {"gravity = '9'", "not the text \"9\""},
      {"avatar.position = [1,5, 2]", "a list of 2 numbers"},
      {"ai = 'smart'", "one of \"classic\", \"hunter\""},
      {"weapon.rifle.colour = 'red'", "\"#ff8800\""},
      {"\n[[enemy]]\nkind = 'stalkr'",
       "line 3: no kind is named \"stalkr\"; did you mean \"stalker\"?"},
      {"terrain.heightmap = 'none.png'", "none.png: no such file"},
      {"terrain.heightmap = 'Mes cartes'", "is a folder"},
      {"include = ['bug']", "did you mean \"big\"?"},
      {"include = ['mine']", "goes round in a circle"},
      {"enemy = [{}]\nwave = [{group = [{count = 100000}]}]", "the limit is 100000"},
      {"enemy = [" + std::string(200000, '{'), "the limit for a level is 100000 objects"},
      {"a" + std::string(100000, '.'), "too many dots"},
      {Md2Fixture().File(), "mine.toml: is not a text file"}};
  for (const auto& slip : slips) CHECK_FAILS(desk.Load(slip.first), slip.second);
  CHECK_FAILS(LoadLevel("bug", desk.assets), "did you mean \"big\"?");
}

TEST_CASE("A misspelt definition gets a notice, and one that is meant gets none", "[level]") {
  const Desk desk;
  const auto notices = [&](const std::string& text) {
    std::string lines;
    LoadLevel(ToUtf8(desk.Write("mine.toml", "ai = 'hunter'\n" + text)), desk.assets, {},
              {.notice = [&](const std::string& line) { lines += line; }});
    return lines;
  };
  CHECK(
      notices("[kind.runer]\nspeed = 3")
          .ends_with(
              R"(mine.toml, line 2: the level never uses the new kind "runer"; did you mean "runner"?)"));
  CHECK(notices("[weapon.riffle]").ends_with(R"(did you mean "rifle"?)"));
  CHECK(notices("[effect.clasic]").ends_with(R"(did you mean "classic"?)"));
  CHECK(notices("[kind.Runner]\nspeed = 3").empty());
  CHECK(notices("[kind.gunner]\n[[enemy]]\nkind = 'Gunner'").empty());
  CHECK(notices("[effect.mine]").empty());
}

TEST_CASE("Included tables merge, lists replace, and shipped paths stay relative", "[level]") {
  const Desk desk;
  desk.Write("parts/mine.toml",
             "include = 'BIG'\nterrain.heightmap = '../Mes cartes/Été.raw'\nseed = 4");
  const Definition level =
      desk.Load("include = ['parts/mine']\nseed = 5\nkind.Runner.health = 3\n[[wave]]");
  CHECK((level.seed == 5 && level.terrain.height == 350 && level.waves.size() == 1));
  CHECK(level.terrain.heightmap.text == ToUtf8(desk.folder / ToPath("Mes cartes/Été.raw")));
  CHECK((level.kinds.at("runner").speed == 9 && level.kinds.at("runner").health == 3));
  CHECK(level.kinds.at("runner").appearance.model.text == "models/runner.md2");
  CHECK(LoadLevel("big", desk.assets).terrain.heightmap.text == "land/big.png");
  CHECK(LoadLevel(ToUtf8(desk.Write("big.toml", "include = 'big'")), desk.assets).waves.size() ==
        2);
}

TEST_CASE("A new model drops the clip names of the old one, and a bad one is refused", "[level]") {
  const Desk desk;
  const std::string model = ToUtf8(desk.Write("knight/tris.md2", Md2Fixture().File()));
  for (const Definition& level :
       {desk.Load("include = 'big'\nkind.runner.model = 'knight/tris.md2'"),
        desk.Load("include = 'big'", {.enemy = model})}) {
    CHECK(level.kinds.at("runner").appearance.model.text == model);
    CHECK(std::ranges::count(level.kinds.at("runner").appearance.clips, "") == actionCount);
  }
  desk.Write("knight/tris.md2", Md2Fixture{.triangles = false}.File());
  CHECK_FAILS(desk.Load("", {.enemy = model}), "has no triangles");
}

TEST_CASE("A user's map keeps its proportions and becomes ground that can be walked", "[level]") {
  const Desk desk;
  HeightMap jagged{201, 101, {}, 8};
  for (int i = 0; i < 201 * 101; ++i) {
    jagged.samples.push_back(static_cast<std::uint16_t>(30 + 20 * std::sin(i % 201 / 2.0)));
  }
  const LevelOverrides own{.heightmap = ToUtf8(desk.Write("home.png", EncodePng(jagged)))};
  const Definition level = desk.Load("include = 'big'", own);
  const HeightField ground = level.terrain.Ground();
  CHECK(level.terrain.size == Vec2(1000, 500));
  CHECK((level.terrain.stretch && level.terrain.samples->bitDepth == 16 && level.props.empty()));
  double steepest = 0;
  for (int x = -100; x < 100; ++x) steepest = std::max(steepest, length(Gradient(ground, {x, 0})));
  CHECK((steepest > 0.3 && steepest < 0.6));
  CHECK(std::ranges::count(PlaceProps(*level.ToScenario()), PropKind::Pine, &Prop::kind) > 1000);

  const Definition plain = desk.Load("terrain = {size = [300, 300], height = 20}", own);
  CHECK((plain.terrain.size == Vec2(300, 150) && plain.terrain.height == 20));
  CHECK_FAILS(desk.Load("", {.heightmap = ToUtf8(desk.Write("dot.raw", "x"))}), "at least 2 x 2");
}

TEST_CASE("A long load reports its progress, and a short one does not", "[level]") {
  const Desk desk;
  std::vector<double> shares;
  const Feedback feedback{
      .progress = [&](const std::string&, double done) { shares.push_back(done); }};
  LoadLevel("big", desk.assets, {}, feedback);
  CHECK(shares.empty());
  const auto wide = desk.Write("wide.raw", std::string(2049 * 2049, 'x'));
  LoadLevel("big", desk.assets, {.heightmap = ToUtf8(wide)}, feedback);
  CHECK((shares.size() >= 2 && std::ranges::is_sorted(shares)));
}

TEST_CASE("Every shipped level and scene comes back from TOML and from a replay", "[level]") {
  const std::filesystem::path assets = SourceFolder() / "assets";
  REQUIRE_FALSE(LevelNames(assets / "levels").empty());
  for (const char* folder : {"levels", "scenes"}) {
    for (const std::string& name : LevelNames(assets / folder)) {
      INFO(name);
      const Definition level =
          LoadLevel(name, assets, {}, {.notice = [](const std::string& line) { FAIL(line); }});
      const std::string keys = ToJson(WriteKeys(level)), replay = ReplayText(ShortGame(level));
      CHECK(ToJson(WriteKeys(*ParseReplay(replay, name, assets).level)) == keys);
      CHECK(replay.find(ToUtf8(assets)) == std::string::npos);
      Definition again;
      ReadKeys(ParseToml(ToToml(WriteKeys(level)), name), again);
      CHECK(ToJson(WriteKeys(again)) == keys);
    }
  }
}

TEST_CASE("The manual names every key of a level, and its examples load", "[level]") {
  const std::filesystem::path assets = SourceFolder() / "assets";
  std::string manual;
  for (const char* page : {"docs/levels.md", "docs/teaching.md"}) {
    const std::string text = ReadFile(SourceFolder() / page, megabyte);
    const std::size_t example = text.find('\n', text.find("```toml"));
    CHECK_NOTHROW(
        ParseLevel(text.substr(example, text.find("```", example) - example), page, assets));
    manual += text;
  }
  const auto check = [&](const auto& self, const Node& table) -> void {
    for (const Node& item : table.items) {
      const auto named = [&](const char* before) {
        return manual.find(before + item.key) != std::string::npos;
      };
      INFO(item.key);
      CHECK((named("`") || named("`[") || named("`[[")));
      self(self, item);
    }
  };
  const std::string oneOfEach = "[enemy]\n[bullet]\n[prop]\n[scatter]\n[wave.group]";
  check(check, WriteKeys(ParseLevel(oneOfEach, "all.toml", assets)));
}

TEST_CASE("A replay written as the game goes gives back every command, change and hash",
          "[replay]") {
  const Desk desk;
  Recording whole = ShortGame(desk.Load("include = 'big'\navatar.yaw = -0.0"));
  whole.hashes[10] = 5;
  Recording growing{whole.level, rulesVersion, {}, whole.changes};
  ReplayWriter writer(desk.folder / "a.jsonl", growing);
  for (int tick = 1; tick <= 10; ++tick) {
    growing.commands.push_back(whole.commands[tick - 1]);
    if (tick % 2 == 0) writer.Append(growing);  // before this tick's hash, which then comes late
    if (whole.hashes.contains(tick)) growing.hashes[tick] = whole.hashes[tick];
  }
  writer.Append(growing);

  const Recording read = ReadReplay(desk.folder / "a.jsonl", desk.assets);
  CHECK(read.commands == whole.commands);
  CHECK(read.hashes == whole.hashes);
  REQUIRE(read.changes.size() == 2);
  CHECK((read.changes[1].tick == 7 && read.changes[1].value == 0.1 + 0.2));
  CHECK(std::signbit(read.level->avatar.yaw));
  CHECK(ReadFile(desk.folder / "a.jsonl").find(R"("hash":"ff00000000000001")") !=
        std::string::npos);
}

TEST_CASE("A replay cut short anywhere plays up to its last whole line", "[replay]") {
  const Desk desk;
  const Recording whole = ShortGame(desk.Load(""));
  const std::string text = ReplayText(whole);
  std::size_t ticks = 0;
  for (std::size_t size = text.find('\n'); size <= text.size(); ++size) {
    const Recording read = ParseReplay(text.substr(0, size), "a", desk.assets);
    CHECK(read.commands.size() >= std::exchange(ticks, read.commands.size()));
    CHECK(std::equal(read.commands.begin(), read.commands.end(), whole.commands.begin()));
  }
  CHECK(ticks == 10);
  CHECK_FAILS(ParseReplay(text.substr(0, 99), "a", desk.assets), "cut short in its first line");
}

TEST_CASE("A replay plays on a machine without the user's map and model", "[replay]") {
  const Desk here;
  std::string text, notice;
  std::vector<std::uint16_t> samples;
  {
    const Desk there;
    const Definition level =
        there.Load("include = 'big'", {.heightmap = ToUtf8(there.Write("a.raw", "abcdefzyx")),
                                       .enemy = ToUtf8(there.Write("a.md2", Md2Fixture().File()))});
    samples = level.terrain.samples->samples;
    text = ReplayText(ShortGame(level));
  }
  const Recording read =
      ParseReplay(text, "a", here.assets, {[&](const std::string& line) { notice += line; }});
  CHECK(read.level->terrain.samples->samples == samples);
  CHECK(read.level->kinds.at("runner").appearance.model.text == "models/runner.md2");
  CHECK(notice ==
        "\"a.md2\", which the game was played with, is not beside the replay; "
        "the replay shows a shipped one instead");
  CHECK(ParseReplay(ReplayText(read), "b", here.assets).level->terrain.samples->samples == samples);
}

TEST_CASE("An older replay takes the defaults, and a bad one is refused with its line",
          "[replay]") {
  const Desk desk;
  const std::string text = ReplayText(ShortGame(desk.Load("include = 'big'\ngravity = 3")));
  const auto read = [&](const std::string& from, const std::string& to) {
    return ParseReplay(Replaced(text, from, to), "a.jsonl", desk.assets);
  };
  CHECK(read("\"gravity\":3,", "").level->rules.gravity == 9.81);
  CHECK(read("\"rules\":" + std::to_string(rulesVersion), "\"rules\":99").rules == 99);
  CHECK_FAILS(read("\"format\":1", "\"format\":2"),
              "its format is 2, and this release reads format 1");
  CHECK_FAILS(read("{\"tick\":3", "{tick:3"), "a.jsonl, line 3: is not valid JSON");
  CHECK_FAILS(read("\"tick\":5", "\"tick\":2"), "from 3 to 5000000, not 2");
  CHECK_FAILS(read("\"tick\":5", "\"tick\":5000001"), "from 3 to 5000000");
  CHECK_FAILS(read("ff000000", "ff"), "16 hexadecimal digits");
  CHECK_FAILS(read("\"swept\":0", "\"swpt\":0"), "did you mean \"swept\"?");
  CHECK_FAILS(ReadReplay(desk.folder / "mine.toml", desk.assets), "is not a replay");
  desk.Write("assets/land/big.png", EncodePng(HeightMap{2, 2, {1, 2, 3, 5}}));
  CHECK_FAILS(ParseReplay(text, "a", desk.assets), "another version of \"land/big.png\"");
}

#ifdef __linux__  // the other systems allow no such name
TEST_CASE("A level and its replay open though its file's name is not UTF-8", "[level][text]") {
  const Desk desk;
  const Definition level = LoadLevel(ToUtf8(desk.Write("\xe9/caf\xe9.toml", "")), desk.assets);
  CHECK(ParseReplay(ReplayText(ShortGame(level)), "a", desk.assets).level->name == "caf\ufffd");
}
#endif

TEST_CASE("The format's largest sample stands at the level's height", "[level]") {
  Land land{.size = {2, 2}, .height = 60};
  land.samples = std::make_shared<HeightMap>(HeightMap{2, 2, {255, 51, 102, 51}, 8});
  CHECK(land.Ground().Height(-1, 1) == Approx(60));
  CHECK(land.Ground().Height(1, 1) == Approx(12));

  land.stretch = true;  // now the map's own lowest sample is 0
  CHECK(land.Ground().Height(1, 1) == Approx(0).margin(1e-9));
  CHECK(land.Ground().Height(-1, -1) == Approx(15));
}
