// MD2 files with every quirk that real ones have, and their skins and clips.
#include "catch.h"
#include "fixtures.h"
#include "formats/images/image_file.h"
#include "formats/models/body.h"
#include "formats/models/clips.h"
#include "formats/models/md2.h"
#include "formats/models/skin.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "render/figures/glow.h"
#include "replay/own_files.h"
#include "scratch.h"

namespace {

std::string ClipsOf(const std::vector<std::string>& frames) {
  std::string text;
  for (const Clip& clip : DecodeMd2(Md2Fixture{frames}.File(), "a.md2").clips) {
    text += clip.name + ':' + std::to_string(clip.count) + ' ';
  }
  return text;
}

// The skin that tris.md2 gets, if it names `named` and these pictures lie beside it.
std::string SkinAmong(const std::vector<std::string>& named,
                      const std::vector<std::string>& files) {
  const Scratch scratch;
  for (const std::string& file : files) {
    scratch.Write("knight/" + file, file.starts_with("bad") ? "junk" : EncodePng(HeightMap()));
  }
  const auto file = scratch.Write("knight/tris.md2", Md2Fixture{.skins = named}.File());
  const std::optional<Skin> skin = FindSkin(ReadMd2(file), file);
  return skin ? ToUtf8(skin->file.filename()) : "none";
}

LoadedBody BodyOf(const Md2Fixture& fixture, Appearance appearance = {},
                  const Feedback& feedback = {}) {
  const Scratch scratch;
  scratch.Write("a.md2", fixture.File());
  appearance.model = {"a.md2"};
  return LoadBody(appearance, scratch.folder, feedback);
}

Appearance Naming(Action action, const std::string& clip) {
  Appearance appearance;
  appearance.clips[static_cast<int>(action)] = clip;
  return appearance;
}

std::string Plays(const LoadedBody& body) {
  std::string text;
  for (const Clip& clip : body.clips) text += clip.name + ' ';
  return text;
}

// Positive if the corners of its faces go anticlockwise, seen from outside.
float EnclosedVolume(const Model& model) {
  float volume = 0;
  for (const Model::Triangle& triangle : model.triangles) {
    const auto corner = [&](int i) { return model.frames[0][triangle.vertex[i]]; };
    volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return volume;
}

// One of the made models in tests/models.
LoadedBody MadeBody(const std::string& name, std::string& notices) {
  return LoadBody({.model = {name}}, SourceFolder() / "tests/models",
                  {[&](const std::string& line) { notices += line + '\n'; }});
}

std::string GreyPng() {
  return EncodePng(Image{2, 2, {0, 0, 0, 255, 9, 9, 9, 255, 90, 90, 90, 255, 40, 40, 40, 255}});
}

}  // namespace

TEST_CASE("An MD2's vertices, winding and texture coordinates are decoded", "[md2]") {
  const Model model = DecodeMd2(
      Md2Fixture{.frames = {"a1", "a2"}, .scale = {2, 1, 0.5}, .framePadding = 12}.File(), "a");
  CHECK(model.frames[0][3] == glm::vec3(10, 20, 70));
  CHECK(model.frames[1][1] == glm::vec3(211, 20, -30));
  CHECK(EnclosedVolume(model) == Approx(200.0 * 50 * 100 / 6));
  CHECK(model.triangles[0].vertex == std::array{2, 1, 0});
  CHECK(model.triangles[0].uv[1] == glm::vec2(0.5, 0.25));
}

TEST_CASE("Harmless damage to an MD2 is tolerated", "[md2]") {
  const std::string file = Md2Fixture().File();
  const auto decode = [&](int at, const std::string& patch) {
    return DecodeMd2(Patched(file, at, patch), "a");
  };
  CHECK(decode(Md2Fixture::trianglesAt + 8, Packed(2, {999})).triangles[0].uv[1] == glm::vec2(0));
  CHECK(decode(Md2Fixture::uvsAt + 4, Packed(2, {-32, 64})).triangles[0].uv[1] ==
        glm::vec2(-0.5, 2));
  CHECK(decode(8, Packed(4, {0, 0})).triangles[0].uv[1].x == 0.125F);  // no skin size
  CHECK(decode(36, Packed(4, {1 << 30})).triangles.size() == 4);       // GL commands past the end
  CHECK(decode(64, Packed(4, {-1})).triangles.size() == 4);            // the end's offset
  CHECK(decode(44, Packed(4, {-1})).skinNames.empty());                // the offset of no skins
}

TEST_CASE("A broken MD2 is refused with its name and the cause", "[md2]") {
  const std::string file = Md2Fixture().File();
  const auto decode = [&](int at, const std::string& patch) {
    return DecodeMd2(Patched(file, at, patch), "a.md2");
  };
  CHECK_FAILS(decode(0, "IDP3"), "a.md2: is a Quake 3 MD3 model");
  CHECK_FAILS(decode(0, "JUNK"), "a.md2: is not an MD2");
  CHECK_FAILS(decode(4, Packed(4, {15})), "version 15");
  CHECK_FAILS(decode(40, Packed(4, {4097})), "4097 frames, and 1 to 4096 are allowed");
  CHECK_FAILS(decode(40, Packed(4, {4096})), "cut short");
  CHECK_FAILS(decode(24, Packed(4, {-1})), "-1 vertices");
  CHECK_FAILS(decode(16, Packed(4, {0})), "frames are too small");
  CHECK_FAILS(decode(52, Packed(4, {-4})), "negative place");
  CHECK_FAILS(decode(Md2Fixture::trianglesAt + 12, Packed(2, {5})),
              "triangle 1 uses vertex 5 of 5");
  CHECK_FAILS(decode(Md2Fixture::framesAt, Packed(4, {0x7fc00000})), "frame 0 has no usable scale");
  for (std::size_t size = 0; size < file.size(); ++size)
    CHECK_FAILS(DecodeMd2(file.substr(0, size), "a.md2"), "a.md2: ");
}

TEST_CASE("Frame names split into clips", "[md2]") {
  CHECK(ClipsOf({"Run1", std::string("RUN2\0junk", 9), "run_03", "walk.1", "walk 2", "boom"}) ==
        "run:3 walk:2 boom:1 ");
  CHECK(ClipsOf({"pain101", "pain102", "pain201", "pain300"}) == "pain1:2 pain2:1 pain3:1 ");
  CHECK(ClipsOf({"frame99", "frame100", "frame101"}) == "frame:3 ");
  CHECK(ClipsOf({"pain1_1", "pain1_2", "pain2_1"}) == "pain1:2 pain2:1 ");
  CHECK(ClipsOf({"9999999999999999", "", "sixteenlettersxx"}) == ":2 sixteenlettersxx:1 ");

  // A player model that names all its pain and death frames alike.
  std::vector<std::string> player;
  for (const auto& [name, end] :
       std::initializer_list<std::pair<const char*, int>>{{"stand", 40},
                                                          {"run", 46},
                                                          {"attak", 54},
                                                          {"pain", 66},
                                                          {"jump", 72},
                                                          {"flip", 84},
                                                          {"salute", 95},
                                                          {"taunt", 112},
                                                          {"wave", 123},
                                                          {"point", 135},
                                                          {"cs", 154},
                                                          {"cw", 160},
                                                          {"ca", 169},
                                                          {"cp", 173},
                                                          {"cd", 178},
                                                          {"death", 198},
                                                          {"extra", 200}}) {
    player.resize(end, name);
  }
  CHECK(ClipsOf(player) ==
        "stand:40 run:6 attak:8 pain1:4 pain2:4 pain3:4 jump:6 flip:12 salute:11 taunt:17 wave:11 "
        "point:12 cs:19 cw:6 ca:9 cp:4 cd:5 death1:6 death2:6 death3:8 extra:2 ");
  player[40] = "stand";
  CHECK(ClipsOf(player).starts_with("stand:41 run:5 attak:8 pain:12 "));
}

TEST_CASE("Each action plays the clip of its usual name, or falls back", "[md2]") {
  CHECK(Plays(BodyOf({{"crdeath", "deatha", "crwalk", "run", "attak", "standdr", "painb",
                       "taunt"}})) == "standdr run attak painb taunt deatha attak painb run ");
  CHECK(Plays(BodyOf({{"orc_walk", "orc_idle", "orc_die", "soldier"}})) ==
        "orc_idle orc_walk orc_idle orc_idle orc_idle orc_die orc_idle orc_idle orc_walk ");
  CHECK(Plays(BodyOf({{"frame"}})) == "frame frame frame frame frame frame frame frame frame ");
  CHECK_FALSE(BodyOf({{"soldier"}}).hasDeathClip);

  const LoadedBody named = BodyOf({{"run", "flop"}}, Naming(Action::Death, "FLOP"));
  CHECK((named.hasDeathClip && named.ClipFor(Action::Death).first == 1));
  CHECK_FAILS(BodyOf({{"gallop"}}, Naming(Action::Run, "galop")), "did you mean \"gallop\"?");
}

TEST_CASE("A skin is found as a person would find it", "[md2]") {
  CHECK(SkinAmong({"D:\\art\\Red.PCX"}, {"red.jpg", "skin.png", "tris.png"}) == "red.jpg");
  CHECK(SkinAmong({"players/red.png"}, {"red.bmp", "RED.PNG"}) == "RED.PNG");
  CHECK(SkinAmong({"gone.pcx", "blue.pcx"}, {"a.png", "blue.tga"}) == "blue.tga");
  CHECK(SkinAmong({std::string(59, 'x') + "/red."}, {"a.png", "red.png"}) == "red.png");
  CHECK(SkinAmong({"gone.pcx"}, {"a.png", "skin.png", "Tris.png"}) == "Tris.png");
  CHECK(SkinAmong({}, {"a.png", "Skin.jpg"}) == "Skin.jpg");
  CHECK(SkinAmong({}, {"a.png", "ctf_b.pcx", "ctf_b_i.pcx", "grunt.pcx", "grunt_i.pcx"}) ==
        "grunt.pcx");
  CHECK(SkinAmong({}, {"axe.md2", "axe.png", "a_screenshot.jpg", "weapon.pcx", "z.png"}) ==
        "z.png");
  CHECK(SkinAmong({}, {"icon.png", "grunt_i.pcx", "notes.txt"}) == "none");
  CHECK(SkinAmong({"bad.png"}, {"bad.png", "good.png"}) == "good.png");
  CHECK(SkinAmong({"../outside.png"}, {"../outside.png"}) == "none");
}

TEST_CASE("Clips are found by the names that glTF characters use", "[md2][gltf]") {
  const auto plays = [](std::initializer_list<const char*> names) {
    std::vector<Clip> clips;
    for (const char* name : names) clips.push_back({name});
    const auto chosen = ChooseClips(clips, {}, "a");
    std::string text;
    for (int i = 0; i <= static_cast<int>(Action::Death); ++i) text += chosen[i].name + ' ';
    return text;
  };
  CHECK(plays({"1H_Melee_Attack_Chop", "2H_Melee_Idle", "Block_Attack", "Cheer", "Death_A_Pose",
               "Death_A", "Hit_A", "Stand_Up", "Idle", "Running_Strafe_Left", "Walking_A",
               "Running_A"}) == "Idle Running_A 1H_Melee_Attack_Chop Hit_A Cheer Death_A ");
  CHECK(plays({"Runner|Idle_Gun", "Runner|Idle", "Runner|Walk"}) ==
        "Runner|Idle Runner|Walk Runner|Idle Runner|Idle Runner|Idle Runner|Idle ");
  CHECK(plays({"OrcDie", "OrcRun", "OrcHit"}) == "OrcRun OrcRun OrcRun OrcHit OrcRun OrcDie ");
  CHECK(plays({"Dance", "Death", "Idle", "Punch", "Running", "Standing", "StandUp", "Wave"}) ==
        "Idle Running Punch Idle Wave Death ");
  CHECK(plays({"Jump", "Standing"}).starts_with("Standing "));
  CHECK(ChooseClips({{"Rig|A"}, {"Rig|Hop", 7}}, Naming(Action::Run, "hop").clips, "a")[1].first ==
        7);
}

TEST_CASE("198 unnamed frames follow the standard table", "[md2]") {
  std::string notices;
  const LoadedBody body = MadeBody("unnamed/tris.md2", notices);
  std::vector<int> firsts;
  for (int i = 0; i <= static_cast<int>(Action::Death); ++i) firsts.push_back(body.clips[i].first);
  CHECK(firsts == std::vector{0, 40, 46, 54, 84, 178});
  CHECK(ClipsOf(std::vector<std::string>(197, "frame")) == "frame:197 ");
  CHECK(ClipsOf(std::vector<std::string>(198, "run")) == "run:198 ");
}

TEST_CASE("A skin is looked for where the model says, before any guess", "[md2]") {
  std::string notices;
  CHECK(ToUtf8(MadeBody("subfolder/beast.md2", notices).sources.at(0))
            .ends_with("subfolder/textures/hide.png"));
  CHECK(ToUtf8(MadeBody("tree/models/monsters/brute/tris.md2", notices).sources.at(0))
            .ends_with("monsters/shared/hide.png"));
  CHECK(notices.empty());
  CHECK(SkinAmong({"C:\\work\\ART\\red.pcx"}, {"a.png", "art/Red.png"}) == "Red.png");
  CHECK(SkinAmong({"knight/art/red.pcx"}, {"a.png", "art/red.png"}) == "red.png");
}

TEST_CASE("A path in a model reaches no folder but its own, or an ancestor that it names",
          "[md2]") {
  const Scratch scratch;
  const std::filesystem::path secret = scratch.Write("private/s.png", GreyPng());
  scratch.Write("game/private/s.png", GreyPng());
  const auto finds = [&](const std::string& name) {
    const Model model{.skinNames = {name}};
    return FindSkin(model, scratch.Write("game/orc/tris.md2", "")).has_value();
  };
  CHECK(finds("game/private/s.png"));
  CHECK_FALSE(finds("../private/s.png"));
  CHECK_FALSE(finds("..\\..\\private\\s.png"));
  CHECK_FALSE(finds("private/s.png"));
  CHECK_FALSE(finds("game/../private/s.png"));
  CHECK_FALSE(finds(ToUtf8(secret)));
  std::error_code noLinks;
  std::filesystem::create_directory_symlink(secret.parent_path(), scratch.folder / "game/orc/link",
                                            noLinks);
  CHECK_FALSE(finds("link/s.png"));
}

TEST_CASE("A guessed skin gets a notice, and the height map is never the guess", "[md2]") {
  const Scratch scratch;
  const auto model = scratch.Write("beast.md2", Md2Fixture{.skins = {"hide.pcx"}}.File());
  const auto map = scratch.Write("home.png", GreyPng());
  std::string notices;
  const Feedback feedback{[&](const std::string& line) { notices += line + '\n'; }};
  const std::filesystem::path assets = SourceFolder() / "assets";
  CHECK(LoadBody({.model = {ToUtf8(model)}}, assets, feedback).skin.width == 2);
  CHECK(notices.find("\"home.png\" is a guess") != std::string::npos);

  Definition level =
      ParseLevel("", "a.toml", assets, {.heightmap = ToUtf8(map), .enemy = ToUtf8(model)});
  CHECK(LoadBody(level.ToArt().kinds.at("stalker"), assets).skin.width == 1);

  // A replay does not name the map.
  HideFolders(level);
  level.kinds.at("stalker").appearance.heightMap = {};
  notices.clear();
  FindOwnFiles(level, scratch.folder / "a.jsonl", assets, feedback);
  CHECK(notices.find("drawn plain") != std::string::npos);
  CHECK(LoadBody(level.ToArt().kinds.at("stalker"), assets).skin.width == 1);
}

TEST_CASE("Loading a level says once why its model is drawn plain", "[md2]") {
  int said = 0;
  LoadLevel("journey", SourceFolder() / "assets",
            {.enemy = ToUtf8(SourceFolder() / "tests/models/cut_skin/beast.md2")},
            {[&](const std::string& line) {
              said += line.find("drawn plain") != std::string::npos ? 1 : 0;
            }});
  CHECK(said == 1);
}

TEST_CASE("A skin that cannot be read is explained", "[md2]") {
  std::string notices;
  MadeBody("cut_skin/beast.md2", notices);
  CHECK(notices.find("hide.png: is cut short") != std::string::npos);
  CHECK(notices.find("drawn plain") != std::string::npos);
}

TEST_CASE("Clear parts of a skin are holes, unless all of it is clear", "[md2]") {
  std::string notices;
  const Image holes = MadeBody("cutout/tris.md2", notices).cutOut;
  REQUIRE(holes.width > 0);
  CHECK(holes.rgba[3] == 255);
  CHECK(holes.rgba[4 * (holes.height / 2 * holes.width + holes.width / 2) + 3] == 0);
  CHECK(MadeBody("zero_alpha/tris.md2", notices).cutOut.width == 0);
  CHECK(LoadBody({.model = {"models/stalker.md2"}}, SourceFolder() / "assets").cutOut.width == 0);
}

TEST_CASE("A player is drawn with its weapon, in the weapon's own skin", "[md2]") {
  std::string notices;
  const LoadedBody body = MadeBody("player/tris.md2", notices);
  REQUIRE(body.model.triangles.size() == 24);
  const auto colour = [&](int triangle) {
    const auto& uv = body.model.triangles[triangle].uv;
    return SkinAt(body.skin, (uv[0] + uv[1] + uv[2]) / 3.0F);
  };
  CHECK(colour(0).g > colour(0).b);
  CHECK(colour(23).b > colour(23).g);
  CHECK(MadeBody("player/weapon.md2", notices).model.triangles.size() == 12);
}

TEST_CASE("A weapon does not shift its player, and is gone where its frames end", "[md2]") {
  const Scratch scratch;
  scratch.Write("tris.md2", Md2Fixture{.frames = std::vector<std::string>(198, "frame")}.File());
  const auto load = [&] { return LoadBody({.model = {"tris.md2"}}, scratch.folder).model; };
  const Model unarmed = load();
  scratch.Write(
      "weapon.md2",
      Md2Fixture{.frames = std::vector<std::string>(173, "frame"), .origin = {900, 0, 0}}.File());
  const Model armed = load();
  REQUIRE(armed.triangles.size() == 8);
  CHECK(armed.frames[0][3] == unarmed.frames[0][3]);
  CHECK(armed.frames[172][5] != armed.frames[172][6]);
  CHECK(armed.frames[173][5] == armed.frames[173][6]);
  scratch.Write("weapon.md2", "junk");
  CHECK(load().triangles.size() == 4);
}

TEST_CASE("Archives, other model formats and Git LFS pointers are named", "[md2]") {
  std::string notices;
  CHECK_FAILS(MadeBody("sail.md3", notices), "MD3");
  CHECK_FAILS(MadeBody("sail.mdl", notices), "MDL");
  CHECK_FAILS(MadeBody("scout.pk3", notices), "archive");
  CHECK_FAILS(MadeBody("scout.pak", notices), "archive");
  const Scratch scratch;
  for (const char* name : {"a.md2", "a.glb", "a.gltf"}) {
    scratch.Write(name, "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
    CHECK_FAILS(LoadBody({.model = {name}}, scratch.folder), "git lfs pull");
  }
  for (const auto& [name, what] : {std::pair{"a.FBX", "an FBX"},
                                   {"a.obj", "OBJ"},
                                   {"a.dae", "COLLADA"},
                                   {"a.blend", "a Blender file"}}) {
    scratch.Write(name, "some text");
    const Appearance foreign{.model = {name}};
    CHECK_FAILS(LoadBody(foreign, scratch.folder), what);
  }
}

TEST_CASE("A model is fitted whatever its units and origin, and never inside out", "[md2]") {
  const float unit = GENERATE(0.001F, 50.0F), mirror = GENERATE(1.0F, -1.0F);
  const Model model =
      BodyOf({.scale = {unit * mirror, unit, unit}, .origin = {unit * 7, 0, -unit * 90}}).model;
  CAPTURE(unit, mirror);
  CHECK(distance(model.frames[0][0], glm::vec3(-0.25 * mirror, -0.125, 0)) < 1e-5);
  CHECK(distance(model.frames[0][3], glm::vec3(-0.25 * mirror, -0.125, 1)) < 1e-5);
  CHECK(EnclosedVolume(model) == Approx(0.5 * 0.25 / 6));
}

TEST_CASE("A model can be turned, drawn plain, or refused for having nothing to draw", "[md2]") {
  std::string notice;
  const LoadedBody body =
      BodyOf({}, {.turn = 90}, {[&](const std::string& line) { notice = line; }});
  CHECK(distance(body.model.frames[0][1], glm::vec3(0.125, 0.25, 0)) < 1e-5);
  CHECK(notice.find("no skin") != std::string::npos);
  CHECK(body.skin.rgba.size() == 4);
  CHECK_FAILS(BodyOf({.triangles = false}), "has no triangles");
  CHECK_FAILS(BodyOf({.scale = {0, 0, 0}}), "has no size");
}

TEST_CASE("A model opens though its names are not UTF-8", "[md2][text]") {
  CHECK(ClipsOf({"d\xe9"
                 "fi1",
                 "d\xe9"
                 "fi2",
                 "run1"}) == "d\ufffdfi:2 run:1 ");
  CHECK(SkinAmong({"\xe9p\xe9"
                   "e/blue.png"},
                  {"a.png", "blue.png"}) == "blue.png");
}
