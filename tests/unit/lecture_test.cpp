// The lecture mode with no window: the timeline, the stepper, the keys, the source and the scenes.
#include <sstream>

#include "app/match.h"
#include "campaign/bot.h"
#include "catch.h"
#include "game/bullet.h"
#include "lecture/explain.h"
#include "lecture/panels/slider_keys.h"
#include "lecture/scenes.h"
#include "lecture/shortcuts.h"
#include "lecture/source_book.h"
#include "lecture/stepping/transport.h"
#include "level/definition.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "replay/hash.h"
#include "replay/replay_file.h"
#include "scratch.h"
#include "stage.h"

namespace {

using Stride = Stepper::Stride;

Recording SceneRecording(const std::string& name) {
  return {std::make_shared<Definition>(LoadLevel(name, SourceFolder() / "assets"))};
}

// Three enemies round an avatar who turns and shoots, run with nobody watching.
struct FreeRun {
  FreeRun() {
    Definition level;
    level.avatar.pitch = -3;
    level.enemies = {{{12, 0}}, {{-20, 5}}, {{0, 30}}};
    recording.level = std::make_shared<Definition>(level);
    World world = recording.level->NewWorld();
    hashes.push_back(Hash(world));
    for (int tick = 0; tick < ticks; ++tick) {
      Command& command = recording.commands.emplace_back(Command{.right = 1, .fire = true});
      command.Aim(WrapAngle(tick / 2.0), -3);
      world.Tick(command);
      hashes.push_back(Hash(world));
    }
  }

  static constexpr int ticks = 400;
  Recording recording;
  std::vector<std::uint64_t> hashes;  // by tick
};

void Tap(Transport& transport, std::initializer_list<Key> keys) {
  for (const Key key : keys) {
    Input down{.pressed = {key}};
    down.held.set(static_cast<int>(key));
    transport.Frame(down, 0, Settings());
    transport.Frame({}, 0, Settings());
  }
}

auto PlaceOf(Stepper& stepper) {
  const Moment& moment = stepper.Here();
  return std::tuple(moment.step.station, moment.step.object, moment.step.other, Hash(moment.after));
}

const Tunable& TunableNamed(std::string_view name) {
  return *std::ranges::find(tunables, name, &Tunable::name);
}

}  // namespace

TEST_CASE("Stepping call by call ends in the same hash as running freely", "[lecture]") {
  const FreeRun free;
  Timeline timeline({free.recording.level});
  Stepper stepper(timeline, [&] { return free.recording.commands[timeline.Now().tick]; });
  for (int tick = 1; tick <= 120; ++tick) {
    // Each step takes up the world where the one before it left off.
    stepper.Forward(Stride::Call);
    for (std::uint64_t last = Hash(stepper.Here().before);
         stepper.Here().step.station != Station::Idle; stepper.Forward(Stride::Call)) {
      REQUIRE(Hash(stepper.Here().before) == last);
      last = Hash(stepper.Here().after);
    }
    REQUIRE(Hash(stepper.Here().after) == free.hashes[tick]);
  }
}

TEST_CASE("The steps are the very calls that the tick makes, and then each DrawIt", "[lecture]") {
  const FreeRun free;
  World world = free.recording.level->NewWorld();
  std::vector<std::pair<Id, Id>> expected = {{world.player, nobody}}, actual;
  world.Tick(free.recording.commands[0], [&](const World&, const Call& call) {
    if (call.done) expected.emplace_back(call.object->id, call.other ? call.other->id : nobody);
  });
  expected.emplace_back(nobody, nobody);
  for (const auto& object : world.objects) expected.emplace_back(object->id, nobody);

  Transport transport(free.recording, 0);
  Stepper& stepper = transport.stepper;
  int drawn = 0;
  for (stepper.Forward(Stride::Call); stepper.Here().step.station != Station::Idle;
       stepper.Forward(Stride::Call)) {
    actual.emplace_back(stepper.Here().step.object, stepper.Here().step.other);
    if (stepper.Here().step.station == Station::Draw) CHECK(stepper.Here().drawn == ++drawn);
  }
  CHECK(actual == expected);
}

TEST_CASE("Each step back undoes a step forward, by call, by phase and by tick", "[lecture]") {
  const Stride stride = GENERATE(Stride::Call, Stride::Phase, Stride::Tick);
  Transport transport(FreeRun().recording, 0);
  std::vector<decltype(PlaceOf(transport.stepper))> places;
  for (int n = 0; n < 100; ++n) {
    places.push_back(PlaceOf(transport.stepper));
    if (stride == Stride::Phase)
      CHECK(std::get<Station>(places[n]) == static_cast<Station>(n % stationCount));
    transport.stepper.Forward(stride);
  }
  for (; !places.empty(); places.pop_back()) {
    transport.stepper.Back(stride);
    REQUIRE(PlaceOf(transport.stepper) == places.back());
  }
  transport.stepper.Back(stride);
  CHECK(transport.timeline.Now().tick == 0);
}

TEST_CASE("Any tick is reached exactly, also when memory allows few copies", "[lecture]") {
  const FreeRun free;
  const std::size_t budget = GENERATE(Timeline::defaultBudget, 200000, 0);
  Timeline timeline(free.recording, budget);
  CHECK(timeline.Bytes() <= budget);
  Random random(5);
  for (int trial = 0; trial < 60; ++trial) {
    const int tick =
        trial < 8 ? trial * 30 : static_cast<int>(random.Bits() % (FreeRun::ticks + 1));
    timeline.Seek(tick);
    REQUIRE(Hash(timeline.Now()) == free.hashes[tick]);
  }
}

TEST_CASE("Rewinding and playing forward ends in the same hash", "[lecture]") {
  const FreeRun free;
  Transport transport(free.recording, FreeRun::ticks);
  Tap(transport, {Shortcut::secondBack, Shortcut::secondBack, Shortcut::callBack, Shortcut::play});
  REQUIRE(transport.timeline.Now().tick == FreeRun::ticks - 120);
  for (int frame = 0; frame < 120; ++frame) transport.Frame({}, 1.0001 / 60, Settings());
  CHECK(Hash(transport.timeline.Now()) == free.hashes.back());
}

TEST_CASE("Watching changes nothing: not the world, the recording or its future", "[lecture]") {
  const FreeRun free;
  Transport transport(free.recording, 50);
  for (const Key key : {Shortcut::call, Shortcut::phase, Shortcut::until, Shortcut::untilLeave,
                        Shortcut::tickBack, Shortcut::start, Shortcut::untilHit, Key::MouseLeft,
                        Key::Digit2, Shortcut::phaseBack, Shortcut::tick, Shortcut::tick}) {
    Tap(transport, {key});
    transport.stepper.Here();
    REQUIRE(Hash(transport.timeline.Now()) == free.hashes[transport.timeline.Now().tick]);
  }
  CHECK(transport.timeline.Recorded().commands == free.recording.commands);
}

TEST_CASE("Input given while paused is held for the next tick, and starts a branch", "[lecture]") {
  Transport transport(FreeRun().recording, 100);
  Tap(transport, {Key::Space});
  CHECK(transport.timeline.End() == FreeRun::ticks);
  Tap(transport, {Shortcut::tick, Shortcut::tick});
  const std::vector<Command>& commands = transport.timeline.Recorded().commands;
  REQUIRE(commands.size() == 102);
  CHECK(commands[100] ==
        Command{.yaw = commands[99].yaw, .pitch = commands[99].pitch, .jump = true});
  CHECK_FALSE(commands[101].jump);
  CHECK(transport.timeline.Marks().back().tick <= 102);
}

TEST_CASE("Slow motion runs fewer ticks of the same length", "[lecture]") {
  Transport transport(FreeRun().recording, 0);
  Tap(transport, {Shortcut::slower, Shortcut::slower, Shortcut::play});
  for (int frame = 0; frame < 10; ++frame) transport.Frame({}, 0.1001, Settings());
  CHECK(transport.timeline.Now().tick == 15);
}

TEST_CASE("Changed rules survive a rewind and a replay file", "[lecture]") {
  const FreeRun free;
  Transport transport(free.recording, 70);
  transport.Change(TunableNamed("gravity"), 50);
  transport.Change(TunableNamed("gravity"), 30);
  for (int tick = 0; tick < 100; ++tick) {
    if (tick == 50) transport.Change(TunableNamed("tick_rate"), 25);
    Tap(transport, {Key::F, Shortcut::tick});
  }
  const std::uint64_t hash = Hash(transport.timeline.Now());
  transport.Seek(70);
  CHECK(Hash(transport.timeline.Now()) == free.hashes[70]);
  CHECK(transport.timeline.NextRules().gravity == 30);
  transport.Seek(170);
  CHECK(Hash(transport.timeline.Now()) == hash);

  const Scratch scratch;
  const ReplayWriter writer(scratch.folder / "branch.jsonl", transport.timeline.Past());
  const Recording read = ReadReplay(scratch.folder / "branch.jsonl", SourceFolder() / "assets");
  CHECK(read.changes.size() == 2);
  CHECK(Hash(Timeline(read).Now()) == hash);
}

TEST_CASE("Running until an event stops after the call that causes it", "[lecture]") {
  Transport transport(SceneRecording("loop"), 0);
  Tap(transport, {Shortcut::untilHit});
  const Moment hit = transport.stepper.Here();
  REQUIRE(hit.step.station == Station::Animate);
  CHECK(hit.before.Find(hit.step.object)->alive);
  CHECK_FALSE(hit.after.Find(hit.step.object)->alive);
  CHECK(hit.after.joining.size() == 1);

  Tap(transport, {Shortcut::untilLeave});
  CHECK(transport.stepper.Here().step.station == Station::Settle);
  CHECK(transport.timeline.Now().tick == hit.after.tick);
  Tap(transport, {Shortcut::untilState});
  CHECK(transport.notice.ends_with("hit by a bullet: dying"));

  // The enemy's own bolt lands next. No third hit ever comes, and waiting for one costs nothing.
  Tap(transport, {Shortcut::untilHit});
  const int lastHit = transport.timeline.Now().tick;
  CHECK(lastHit > hit.after.tick);
  const auto place = PlaceOf(transport.stepper);
  Tap(transport, {Shortcut::untilHit});
  CHECK(PlaceOf(transport.stepper) == place);
  CHECK(transport.timeline.End() == lastHit);
}

TEST_CASE("A transition is explained in its own numbers, which rounding never belies",
          "[lecture]") {
  const auto explained = [](double metres) {
    Definition level;
    level.enemies = {{Heading(171) * metres}};
    return Timeline({std::make_shared<Definition>(level), rulesVersion, {Command{}}})
        .Marks()
        .at(0)
        .text;
  };
  CHECK(explained(32) == "enemy 5 · dist 3.2 < 4 and angle 171° > 60°: chase");
  CHECK(explained(39.98) == "enemy 5 · dist 3.998 < 4 and angle 171° > 60°: chase");
}

TEST_CASE("The inspector gives old and new values for the changed fields alone", "[lecture]") {
  const World world = ClassicWorld({});
  Avatar moved = Avatar::Of(world);
  moved.position.x = 0.001;
  moved.airborne = true;
  std::string changes;
  for (const FieldChange& field : CompareFields(&Avatar::Of(world), moved)) {
    if (!field.before.empty())
      changes += field.name + ' ' + field.before + " > " + field.after + ';';
  }
  CHECK(changes == "position 0.000, 0.000, 0.000 > 0.001, 0.000, 0.000;airborne false > true;");
}

TEST_CASE("Each scene shows functions that exist, just as their files have them", "[lecture]") {
  const SourceBook book(SourceFolder() / "assets");
  std::istringstream list(ListScenes(SourceFolder() / "assets"));
  std::string names;
  for (std::string name, description; list >> name && std::getline(list, description);) {
    names += name + ' ';
    const Scene scene = SceneRecording(name).level->scene;
    CHECK(std::ranges::count(scene.caption, '\n') == 1);
    for (const std::string& function : scene.code) {
      INFO("the scene " << name << " shows " << function);
      const std::optional<Excerpt> excerpt = book.Find(function);
      REQUIRE(excerpt);
      std::istringstream file(ReadFile(SourceFolder() / excerpt->path));
      std::string line;
      for (int skipped = 1; skipped < excerpt->firstLine; ++skipped) std::getline(file, line);
      for (const std::string& shown : excerpt->lines) {
        std::getline(file, line);
        CHECK((line == shown || line == "  " + shown));  // a class's member loses its indent
      }
      CHECK(excerpt->lines.back().ends_with('}'));
    }
  }
  CHECK(names ==
        "loop camera height terrain sky morph fsm ballistics tunnelling billboards "
        "gl pipeline texture curves bones ");
}

TEST_CASE("The source of a call is that of the override which really runs", "[lecture]") {
  const SourceBook book(SourceFolder() / "assets");
  World world = SceneRecording("valley").level->NewWorld();
  Bot bot(Skill::Expert, 1);
  std::map<std::string, std::string> found;
  for (int tick = 0; tick < 1500; ++tick) {
    world.Tick(bot.Decide(world));
    for (const auto& object : world.objects) {
      for (const char* method : {"ControlIt", "InteractIt", "AnimateIt", "DrawIt"}) {
        std::string& name = found[std::string(object->GetType()) + ' ' + method];
        if (name.empty()) name = book.FindMethod(*object, method).value().name;
      }
    }
  }
  CHECK(found["enemy ControlIt"] == "Beast::ControlIt");
  CHECK(found["enemy InteractIt"] == "Body::InteractIt");
  CHECK(found["enemy AnimateIt"] == "Beast::AnimateIt");
  CHECK(found["enemy DrawIt"] == "Enemy::DrawIt");
  CHECK(found["sky ControlIt"] == "GameObject::ControlIt");
  CHECK(found["sky DrawIt"] == "Sky::DrawIt");
  CHECK_FALSE(book.Find("World::Tock"));
}

TEST_CASE("In the tunnelling scene the shot passes through, unless it is swept", "[lecture]") {
  const Recording scene = SceneRecording("tunnelling");
  Transport transport(scene, scene.level->scene.ticks);
  const auto hits = [&] {
    return std::ranges::count(transport.timeline.Marks(), Event::Kind::Hit, &Timeline::Mark::kind);
  };
  CHECK(hits() == 0);
  CHECK(transport.timeline.Now().objects.back()->position.x > scene.level->enemies[0].position.x);
  transport.Change(TunableNamed("swept"), 1);
  CHECK(hits() == 1);
}

TEST_CASE("A scene's shot is fired with no lecture too, and only once", "[lecture]") {
  Match match({.level = "ballistics"}, SourceFolder() / "assets");
  for (int tick = 0; tick < 10; ++tick) match.Tick();
  CHECK(match.GetWorld().All<Bullet>().size() == 1);
  CHECK(Hash(match.GetWorld()) == Hash(Transport(SceneRecording("ballistics"), 10).timeline.Now()));
}

TEST_CASE("The inspector lists a weapon's step, which its class leaves out of the hash",
          "[lecture]") {
  const World world = ClassicWorld({});
  const Weapon& weapon = *world.All<Weapon>().at(0);
  const std::vector<FieldChange> fields = CompareFields(nullptr, weapon);
  CHECK(std::ranges::count(fields, "step", &FieldChange::name) == 1);
  CHECK(std::ranges::count(fields, "position", &FieldChange::name) == 1);
}

TEST_CASE("Either Enter takes hold of a slider, and keeps it while it repeats", "[lecture]") {
  const Key enter = GENERATE(Key::Enter, Key::PadEnter);
  SliderKeys sliders;
  Knob knob;
  CHECK_FALSE(sliders.Apply(knob, false));
  sliders.Take({.pressed = {enter}});
  CHECK(sliders.Apply(knob, false));
  sliders.Take({.repeated = {enter}});
  CHECK(sliders.Apply(knob, false));
}
