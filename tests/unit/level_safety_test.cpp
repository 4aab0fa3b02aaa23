// What a level or a replay must not do: leak a folder, reach another host, undo an override, ignore
// a key in silence, or take gigabytes.
#include <set>

#include "catch.h"
#include "command.h"
#include "fixtures.h"
#include "formats/documents/key_writer.h"
#include "level/level_file.h"
#include "level/named_files.h"
#include "level/schema.h"
#include "namespaces.h"
#include "replay/replay_file.h"

namespace {

const std::filesystem::path shippedAssets = SourceFolder() / "assets";

Definition LoadCase(const std::string& name, std::string* notices = nullptr) {
  const Feedback feedback{.notice = [&](const std::string& line) {
    if (notices != nullptr) *notices += line + '\n';
  }};
  return LoadLevel(ToUtf8(SourceFolder() / "tests/cases" / name), shippedAssets, {}, feedback);
}

Definition Typed(const std::string& text) { return ParseLevel(text, "typed.toml", shippedAssets); }

bool Mentions(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

// A level that names a file of the user's under every key that can.
void WriteOwnLevel(const Scratch& scratch) {
  // With an ending of its own, or a replay would find its twin below the working folder.
  const std::string picture = ReadFile(SourceFolder() / "tests/cases/own_clouds/c.png") + "own";
  for (const char* name : {"c.png", "d.png", "map.png", "coat.png"})
    scratch.Write(std::string("secret/art/") + name, picture);
  scratch.Write("secret/art/tris.md2", Md2Fixture{.skins = {"coat.png"}}.File());
  scratch.Write("secret/l.toml", R"(look = {clouds = "art/c.png", detail = "art/d.png"}
      terrain.heightmap = "art/map.png"
      kind.stalker = {model = "art/tris.md2", skin = "art/coat.png"}
      weapon.rifle.model = "art/tris.md2")");
}

Definition ReplayedLevel(const std::filesystem::path& file, std::string& notices) {
  return *ReadReplay(file, shippedAssets,
                     {.notice = [&](const std::string& line) { notices += line + '\n'; }})
              .level;
}

}  // namespace

TEST_CASE("A replay names no folder of the user's, and still finds their files", "[replay]") {
  const Scratch scratch;
  WriteOwnLevel(scratch);
  scratch.Write("another/tris.md2", Md2Fixture{.frames = {"run1"}}.File());
  const Outputs recorded = RunCommand(scratch, "simulate secret/l.toml --ticks 9 --record g.jsonl");
  REQUIRE(recorded.status == 0);
  const std::string text = ReadFile(scratch.folder / "g.jsonl");
  for (const std::string& folder :
       {std::string("secret"), std::string("art/"), ToUtf8(scratch.folder.filename())}) {
    CHECK_FALSE(Mentions(text, '"' + folder));
    CHECK_FALSE(Mentions(text, '/' + folder));
  }

  std::string notices;
  const Definition here = ReplayedLevel(scratch.folder / "g.jsonl", notices);
  CHECK_THAT(notices, Catch::Matchers::Equals(""));
  CHECK(here.kinds.at("stalker").appearance.model.text.ends_with("secret/art/tris.md2"));
  CHECK(here.look.clouds.text.ends_with("secret/art/c.png"));

  std::filesystem::remove_all(scratch.folder / "secret");
  const Definition elsewhere = ReplayedLevel(scratch.folder / "g.jsonl", notices);
  for (const char* name : {"\"tris.md2\"", "\"c.png\"", "\"d.png\""})
    CHECK(Mentions(notices, name));
  CHECK(elsewhere.kinds.at("stalker").appearance.model.text == "models/stalker.md2");
  CHECK(elsewhere.weapons.at("rifle").model.text == "models/rifle.md2");
  CHECK(elsewhere.look.clouds.text == Look().clouds.text);
  CHECK(elsewhere.look.detail.text == Look().detail.text);
  CHECK(RunCommand(scratch, "simulate --replay g.jsonl").lines == recorded.lines);
}

TEST_CASE("A level lists every file that it was read from", "[level]") {
  const Scratch scratch;
  WriteOwnLevel(scratch);
  const auto file = scratch.Write("top.toml", "include = ['secret/l']");
  std::set<std::string> names;
  for (const auto& input : LoadLevel(ToUtf8(file), shippedAssets).inputs)
    names.insert(ToUtf8(input.filename()));
  for (const char* name :
       {"top.toml", "l.toml", "c.png", "d.png", "map.png", "coat.png", "tris.md2"}) {
    INFO(name);
    CHECK(names.contains(name));
  }
}

TEST_CASE("Every key that takes a file is among the files that a level names", "[level]") {
  // Each empty text gets a name, and the reader says which of the texts are paths.
  const auto fill = [](const auto& self, Node& node) -> void {
    if (node.type == Node::Type::Text && node.text.empty()) node.text = "a";
    for (Node& item : node.items) self(self, item);
  };
  Node tree =
      WriteKeys(Typed("[enemy]\n[bullet]\n[prop]\n[scatter]\n[wave.group]\n[stage]\n"
                      "[stone]\n[card.a]"));
  fill(fill, tree);
  std::multiset<std::string> inSchema, named;
  const formats::Locate note = [&](const Node& path) {
    inSchema.insert(path.key);
    return FilePath{path.text};
  };
  KeyReader reader(tree, &note);
  Definition level;
  ReadLevelKeys(reader, level);
  ForEachNamedFile(level, [&](std::string_view key, const FilePath&) { named.emplace(key); });
  CHECK(named == inSchema);
}

// Only the spelling is judged: no test opens any of these.
TEST_CASE("A path's host is known however the path is spelled", "[level]") {
  for (const char* path : {"//box/share/a.png", R"(\\Box\share\a.png)", R"(/\box/s/a)",
                           R"(\\?\UNC\box\s\a)", R"(\??\UNC\box\s\a)", "/net/box/a",
                           "/home/me/../../net/./box/a", "/Network/Servers/box/a"}) {
    INFO(path);
    CHECK(HostOf(path) == "box");
  }
  for (const char* path :
       {"a.png", "net/box/a", "/home/net/box/a", "C:/maps/a.png", R"(\\?\C:\a.png)"}) {
    INFO(path);
    CHECK_THAT(HostOf(path), Catch::Matchers::Equals(""));
  }
  CHECK(HostOf("/net/box/../other/a") != "box");
  CHECK(HostOf(R"(\\?\UNC\box\..\other\a)") != "box");
  CHECK_THAT(HostOf(R"(\\.\GLOBALROOT\Device\Mup\box\a)"), !Catch::Matchers::Equals(""));
}

#ifndef _WIN32  // here, a path with two slashes looks like a share and is a folder of the test's
                // own
TEST_CASE("No key of a level or a replay can name a file on another host", "[level]") {
  const Scratch scratch;
  WriteOwnLevel(scratch);
  const std::string share = '/' + ToUtf8(scratch.folder / "secret");
  for (const char* key :
       {"include", "look.clouds", "look.detail", "terrain.heightmap", "pickup.model", "pickup.skin",
        "kind.stalker.model", "kind.stalker.skin", "weapon.rifle.model"}) {
    CHECK_FAILS(Typed(std::string(key) + " = '" + share + "/art/c.png'"), "is on another computer");
  }
  CHECK(LoadLevel(share + "/l.toml", shippedAssets).look.clouds.text.ends_with("art/c.png"));

  REQUIRE(RunCommand(scratch, "simulate classic --ticks 1 --record g.jsonl").status == 0);
  const std::string text = ReadFile(scratch.folder / "g.jsonl");
  for (const std::string shipped :
       {"skies/valley.png", "land/valley_detail.png", "models/stalker.md2"}) {
    std::string notices, changed = text;
    scratch.Write("g.jsonl",
                  changed.replace(text.find(shipped), shipped.size(), share + "/art/c.png"));
    const Definition level = ReplayedLevel(scratch.folder / "g.jsonl", notices);
    CHECK(Mentions(notices, "may not name a file on the network"));
    for (const auto& input : level.inputs) CHECK_FALSE(Mentions(ToUtf8(input), "secret"));
  }
}
#endif

TEST_CASE("A part that is included twice undoes no override", "[level]") {
  const Definition level = LoadCase("diamond/dia.toml");
  CHECK(level.avatar.health == 500);
  CHECK(level.avatar.speed == 9);

  const Scratch scratch;
  scratch.Write("tough.toml", "kind.runner.health = 77");
  const auto file = scratch.Write("l.toml", "ai = 'hunter'\ninclude = ['tough', 'campaign']");
  CHECK(LoadLevel(ToUtf8(file), shippedAssets).kinds.at("runner").health == 77);
}

TEST_CASE("A key that can do nothing in its level is named in a notice", "[level]") {
  std::string notices;
  LoadCase("reversed_range.toml", &notices);
  LoadCase("classic_ignores.toml", &notices);
  for (const char* part :
       {"line 2: \"scatter.size\"", "line 3: \"scatter.radius\"", "line 2: \"wave.pickups\"",
        "line 6: \"kind.stalker.nerve\"", "line 8: \"weapon.rifle.splash\""}) {
    INFO(part << " in " << notices);
    CHECK(Mentions(notices, part));
  }
  CHECK(std::ranges::count(notices, '\n') == 5);
}

TEST_CASE("A pile is refused by its limit, and as many spread out are not", "[level]") {
  CHECK_FAILS(LoadCase("one_group_20000.toml"), "in wave 1 are too crowded: the limit is");
  CHECK_FAILS(LoadCase("big_rocks.toml"), "more than 200 deep, which is the limit");
  CHECK_FAILS(
      Typed("terrain.size = [9, 9]\nwave.group = {count = 9000, spread = 180, distance = 5000}"),
      "too crowded");
  std::string heap = "enemy = [";
  for (int n = 0; n < 2000; ++n) heap += "{position = [50, 0]},";
  CHECK_FAILS(Typed(heap + ']'), "its enemies and bullets are too crowded");
  std::string gifts = "ai = 'hunter'\nwave = [";
  for (int n = 0; n < 1001; ++n) gifts += "{pickups = 100},";
  CHECK_FAILS(Typed(gifts + ']'), "the limit is 100000");

  CHECK_NOTHROW(Typed("wave.group = {count = 20000, spread = 180, distance = 220}"));
  CHECK_NOTHROW(Typed("wave.group = {count = 1500, spread = 0, distance = 1}"));
  CHECK_NOTHROW(Typed("prop = [{size = 200}]\nscatter = {spacing = 2, cover = 1}"));
}
