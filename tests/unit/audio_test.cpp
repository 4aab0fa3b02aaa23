// Sound, as OpenAL's loopback device renders it into memory.
#include "audio/audio.h"

#include <alext.h>

#include <cmath>
#include <set>

#include "campaign/bot.h"
#include "catch.h"
#include "duel.h"
#include "formats/asset_library.h"
#include "formats/wav.h"
#include "level/definition.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "platform/system.h"
#include "scratch.h"
#include "stage.h"

namespace {

// Root mean squares, as shares of full scale.
struct Loudness {
  double left = 0, right = 0;

  double Both() const { return std::hypot(left, right); }
};

Loudness Measure(Mixer& mixer, double seconds) {
  const int frames = static_cast<int>(seconds * Mixer::memoryRate);
  const std::vector<std::int16_t> samples = mixer.Render(frames);
  Vec2 sum(0);
  for (std::size_t i = 0; i < samples.size(); ++i)
    sum[i % 2 == 0 ? 0 : 1] += std::pow(samples[i] / 32768.0, 2);
  return {std::sqrt(sum.x / frames), std::sqrt(sum.y / frames)};
}

// The game's own sound, on a plain with the avatar at its middle, less the wind and the music.
struct Earshot {
  explicit Earshot(double yaw = 0) : world(Definition{.avatar = {.yaw = yaw}}.NewWorld()) {
    audio.GetMixer().Loop({.sound = "wind", .gain = 0});
    audio.GetMixer().SetBalance(1, 0);
    Measure(audio.GetMixer(), 0.1);
  }

  void ShootFrom(Vec2 place, std::string_view weapon = "bolt") {
    world.events = {{Event::Kind::Fire, 99, "enemy", {place, 1.8}, weapon}};
    audio.Hear(world, Definition().ToArt());
  }

  World world;
  Audio audio{*OpenAssets(SourceFolder() / "assets"), LoadOpenAl(), Mixer::Output::Memory};
};

Loudness HeardFrom(Vec2 place, double yaw = 0, std::string_view weapon = "bolt") {
  Earshot earshot(yaw);
  earshot.ShootFrom(place, weapon);
  return Measure(earshot.audio.GetMixer(), 0.5);
}

// The real library, with a device that can be pulled out. OpenAL's functions carry no state.
struct Headset {
  static inline bool plugged = true, lost = false;
  static inline int searches = 0;

  static ALCdevice* ALC_APIENTRY Open(const ALCchar* name) noexcept {
    ++searches;
    if (!plugged) return nullptr;
    lost = false;
    return reinterpret_cast<LPALCLOOPBACKOPENDEVICESOFT>(LoadOpenAl()("alcLoopbackOpenDeviceSOFT"))(
        name);
  }

  static void ALC_APIENTRY Ask(ALCdevice* /*device*/, ALCenum what, ALCsizei /*size*/,
                               ALCint* answer) noexcept {
    if (what == ALC_CONNECTED) *answer = lost ? ALC_FALSE : ALC_TRUE;
  }

  static void* Find(const char* name) {
    if (std::string_view(name) == "alcLoopbackOpenDeviceSOFT") return reinterpret_cast<void*>(Open);
    if (std::string_view(name) == "alcGetIntegerv") return reinterpret_cast<void*>(Ask);
    return LoadOpenAl()(name);
  }
};

}  // namespace

TEST_CASE("A shot is heard in the ear on its side, whichever way the avatar faces", "[audio]") {
  for (const double yaw : {0, 90, -135}) {
    const Loudness left = HeardFrom(Heading(yaw + 90) * 15.0, yaw);
    const Loudness right = HeardFrom(Heading(yaw - 90) * 15.0, yaw);
    const Loudness ahead = HeardFrom(Heading(yaw) * 15.0, yaw);
    CAPTURE(yaw);
    CHECK(left.left > 2 * left.right);
    CHECK(right.right > 2 * right.left);
    CHECK(ahead.left > 0.01);
    CHECK(ahead.left == Approx(ahead.right).epsilon(0.1));
  }
}

TEST_CASE("A sound twice as far away is half as loud, and one behind is louder", "[audio]") {
  const double at30 = HeardFrom({30, 0}).Both();
  CHECK(HeardFrom({60, 0}).Both() == Approx(at30 / 2).epsilon(0.1));
  CHECK(HeardFrom({120, 0}).Both() == Approx(at30 / 4).epsilon(0.1));
  CHECK(HeardFrom({-30, 0}).Both() > at30);
}

TEST_CASE("A level's own weapon borrows a shipped sound", "[audio]") {
  CHECK(HeardFrom({20, 0}, 0, "catapult").Both() ==
        Approx(HeardFrom({20, 0}).Both()).epsilon(0.05));
}

TEST_CASE("The volume scales every sound, and a pause holds it for later", "[audio]") {
  const double full = HeardFrom({20, 0}).Both();
  Earshot earshot;
  Mixer& mixer = earshot.audio.GetMixer();
  mixer.SetVolume(0.5);
  earshot.ShootFrom({20, 0});
  mixer.SetPaused(true);
  CHECK(Measure(mixer, 2).Both() < full / 100);
  mixer.SetPaused(false);
  CHECK(Measure(mixer, 0.5).Both() == Approx(full / 2).epsilon(0.1));
}

TEST_CASE("After the device is lost, the next one plays all sounds at the same volume", "[audio]") {
  const World world = Definition().NewWorld();
  const Art art = Definition().ToArt();
  Audio audio(*OpenAssets(SourceFolder() / "assets"), Headset::Find, Mixer::Output::Memory);
  Mixer& mixer = audio.GetMixer();
  mixer.SetBalance(1, 0);
  const auto windAndShot = [&] {
    const double wind = Measure(mixer, 0.5).Both();
    mixer.Play({.sound = "bolt_shot"});
    return Vec2(wind, Measure(mixer, 0.5).Both());
  };
  const auto searchesIn = [&](int ticks) {
    Headset::searches = 0;
    for (int tick = 0; tick < ticks; ++tick) audio.Hear(world, art);
    return Headset::searches;
  };
  mixer.SetVolume(0.5);
  CHECK(searchesIn(10) == 0);
  const Vec2 before = windAndShot();
  REQUIRE(before.x > 0.001);

  Headset::lost = true;
  Headset::plugged = false;
  CHECK(searchesIn(3 * Mixer::retryCalls) == 3);
  Headset::plugged = true;
  CHECK(searchesIn(3 * Mixer::retryCalls) == 1);
  const Vec2 after = windAndShot();
  CHECK(after.x == Approx(before.x).epsilon(0.05));
  CHECK(after.y == Approx(before.y).epsilon(0.05));
}

TEST_CASE("A near sound is heard through a crowd of far ones", "[audio]") {
  const auto leftEar = [](bool nearShot) {
    Earshot earshot;
    for (int i = 0; i < 100; ++i) earshot.ShootFrom({0, -400});
    if (nearShot) earshot.ShootFrom({0, 12});
    return Measure(earshot.audio.GetMixer(), 0.5).left;
  };
  CHECK(leftEar(true) > 2 * leftEar(false));
}

TEST_CASE("An enemy behind is heard to step twice a stride, to growl and to wind up", "[audio]") {
  World world = Definition{.enemies = {{.position = {-38, 0}}}}.NewWorld();
  const Art art = Definition().ToArt();
  std::map<std::string, int> heard;
  for (int tick = 0; tick < 300; ++tick) {
    world.Tick({});
    for (const Cue& cue : CuesOf(world, art)) ++heard[cue.sound];
  }
  const double run = 38 - 10;  // it stops to attack at one AI unit
  CHECK(heard["stalker_step"] == Approx(2 * run / EnemyKind{}.stride).margin(1));
  CHECK(heard["stalker_growl"] >= 1);
  CHECK(heard["stalker_windup"] == 1);
  CHECK(heard["bolt_shot"] >= 1);
}

TEST_CASE("A rear is heard on its side, and is half as loud again as all else in a hunt",
          "[audio]") {
  Earshot earshot;
  Mixer& mixer = earshot.audio.GetMixer();
  std::map<std::string, Cue> others, rears;  // each at its highest gain
  for (const char* land : {"dunes", "glacier"}) {
    Definition level = LoadLevel(land, SourceFolder() / "assets");
    level.avatar.health = 1e6;
    level.stages.erase(level.stages.begin(), level.stages.end() - 1);
    const Art art = level.ToArt();
    World world = level.NewWorld();
    for (Bot bot(Skill::Novice, 1); world.tick < 3600;) {
      world.Tick(bot.Decide(world));
      for (const Cue& cue : CuesOf(world, art)) {
        Cue& kept = (cue.urgent ? rears : others).try_emplace(cue.sound, cue).first->second;
        kept.gain = std::max(kept.gain, cue.gain);
      }
    }
  }
  const auto heard = [&](Cue cue, Vec3 place) {
    if (cue.place) cue.place = place;
    mixer.Play(cue);
    const Loudness loudness = Measure(mixer, 0.5);
    Measure(mixer, 4);
    return loudness;
  };
  mixer.Listen(Vec3(0), {1, 0, 0});
  REQUIRE(rears.size() >= 4);
  REQUIRE(others.contains("blindside"));
  double faintestRear = 1;
  for (const auto& [name, rear] : rears) {
    CHECK(name.ends_with("_rear"));
    const Loudness left = heard(rear, {-4, 8, 0});
    CHECK(left.left > 2 * left.right);
    faintestRear = std::min(faintestRear, heard(rear, {-13, 0, 0}).Both());
  }
  for (const auto& [name, cue] : others) {
    CAPTURE(name);
    CHECK(faintestRear > 1.5 * heard(cue, {-3, 0, 0}).Both());
  }
}

TEST_CASE("No crowd of sounds takes a rear's voice", "[audio]") {
  const auto heard = [](int crowd) {
    Earshot earshot;
    Mixer& mixer = earshot.audio.GetMixer();
    mixer.Play({.sound = "stalker_rear", .place = Vec3(-9, 0, 0), .urgent = true});
    for (int i = 0; i < crowd; ++i) mixer.Play({.sound = "hit", .gain = 0});
    return Measure(mixer, 0.5).Both();
  };
  CHECK(heard(100) == Approx(heard(0)).epsilon(0.01));
}

TEST_CASE("A blindside sounds once for each of its steps, and its pellets borrow no burst",
          "[audio]") {
  Duel duel("stalker", "hunt.cold = 1");
  const Art art = duel.level.ToArt();
  std::map<std::string, int> heard;
  duel.ticked = [&] {
    for (const Cue& cue : CuesOf(duel.world, art)) ++heard[cue.sound];
  };
  duel.Blindside();
  for (const char* sound : {"stalker_rear", "stalker_freeze", "scatter_shot", "blindside"}) {
    CAPTURE(sound);
    CHECK(heard[sound] == 1);
  }
  for (const char* sound :
       {"pellet_burst", "pellet_wound_burst", "blindside_burst", "pickup", "hurt"}) {
    CAPTURE(sound);
    CHECK(heard[sound] == 0);
  }
}

TEST_CASE("A blindside's note rises with the chain", "[audio]") {
  Duel duel;
  const auto pitch = [&](int chain) {
    duel.world.events = {{.kind = Event::Kind::Kill, .detail = KillDetail{chain, true}}};
    return CuesOf(duel.world, duel.level.ToArt()).at(0).pitch;
  };
  CHECK(pitch(1) < pitch(2));
  CHECK(pitch(2) < pitch(9));
}

TEST_CASE("Every shipped kind, weapon and effect has sounds of its own", "[audio]") {
  const std::filesystem::path assets = SourceFolder() / "assets";
  const Definition level = ParseLevel("ai = \"hunter\"", "test.toml", assets);
  std::set<std::string> wanted;
  for (const auto& [name, kind] : level.kinds) {
    for (const char* noise : {"_step", "_growl", "_windup", "_pain", "_death"})
      wanted.insert(name + noise);
  }
  for (const auto& [name, weapon] : level.weapons) wanted.insert(name + "_shot");
  for (const auto& [name, effect] : level.effects) {
    if (name != "classic" && !effect.bursts.empty()) wanted.insert(name + "_burst");
  }
  REQUIRE(level.kinds.size() == 3);
  for (const std::string& name : wanted) {
    CAPTURE(name);
    CHECK(DecodeWav(ReadFile(assets / "sounds" / (name + ".wav")), name).samples.size() > 1000);
  }
}

TEST_CASE("No library, or a bad sound file, gives a message", "[audio]") {
  CHECK_FAILS(Audio(*OpenAssets(SourceFolder() / "assets"), {}), "OpenAL is not installed");
  std::string bytes = ReadFile(SourceFolder() / "assets" / "sounds" / "hit.wav");
  CHECK_FAILS(DecodeWav(bytes.substr(0, 100), "hit.wav"), "hit.wav: is cut short");
  CHECK_FAILS(DecodeWav("ID3 and so on", "hit.wav"), "is not a WAV file");
  bytes[34] = 24;  // bits a sample
  CHECK_FAILS(DecodeWav(bytes, "hit.wav"), "16-bit");
}

TEST_CASE("The music's layers come in as the threat grows, and go as it passes", "[audio][music]") {
  const auto settled = [](Music& music, int enemies) {
    Level level;
    for (int n = 0; n < enemies; ++n) level.enemies.push_back({Heading(30.0 * n) * 9.0});
    World world = ClassicWorld(level);
    world.Tick({});
    Vec3 gains(0);
    for (int step = 0; step < 100; ++step) gains = music.Follow(world, 0.1);
    return glm::ivec3(greaterThan(gains, Vec3(0.1)));
  };
  Music music;
  CHECK(settled(music, 0) == glm::ivec3(1, 0, 0));
  CHECK(settled(music, 4) == glm::ivec3(1, 1, 0));
  CHECK(settled(music, 10) == glm::ivec3(1, 1, 1));
  CHECK(settled(music, 0) == glm::ivec3(1, 0, 0));
}

// Both go through the real mixer, with the music at full volume and all its layers playing.
TEST_CASE("The faintest rear is 10 dB above the loudest moment of any theme", "[audio][music]") {
  const auto library = OpenAssets(SourceFolder() / "assets");
  Earshot earshot;
  Mixer& mixer = earshot.audio.GetMixer();
  mixer.SetBalance(1, 1);
  mixer.Listen(Vec3(0), {1, 0, 0});
  double faintest = 1;
  for (const auto& [name, sound] : library->GetSounds()) {
    if (!name.ends_with("_rear")) continue;
    mixer.Play({.sound = name, .place = Vec3(-13, 0, 0), .range = 30});
    faintest = std::min(faintest, Measure(mixer, 0.5).Both());
    Measure(mixer, 4);
  }

  std::string crowd;
  for (int n = 0; n < 12; ++n) crowd += "{position = [-8, " + std::to_string(n - 6) + "]},";
  World world = ParseLevel("ai = 'hunter'\ninclude = 'hunt'\nenemy = [" + crowd + "]", "crowd.toml",
                           SourceFolder() / "assets")
                    .NewWorld();
  Music music;
  music.Follow(world, 60);
  while (world.tick < 600 && std::ranges::count(world.events, "rear", &Event::to) == 0)
    world.Tick({});
  const Vec3 ducked = music.Follow(world, 1.0 / 60);  // in the very tick of the cue
  REQUIRE(ducked.z == ducked.x);
  for (const PropSet land : {PropSet::Valley, PropSet::Dunes, PropSet::Glacier}) {
    const Theme theme = library->GetTheme(land);
    CHECK(theme[1].samples.size() == theme[0].samples.size());
    CHECK(theme[2].samples.size() == theme[0].samples.size());
    mixer.PlayTheme(land);
    mixer.SetLayers(ducked);
    double loudest = 0;
    for (std::size_t at = 0; at < theme[0].samples.size(); at += theme[0].rate / 2)
      loudest = std::max(loudest, Measure(mixer, 0.5).Both());
    REQUIRE(loudest > 0.005);
    const double decibels = 20 * std::log10(faintest / loudest);
    CAPTURE(land, decibels);
    CHECK(decibels > 10);
  }
}
