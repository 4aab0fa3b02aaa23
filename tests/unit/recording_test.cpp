// What --record and --out do to the user's files.
#include "app/match.h"
#include "app/saved_game.h"
#include "catch.h"
#include "command.h"
#include "formats/images/image_file.h"
#include "lecture/stepping/timeline.h"
#include "replay/hash.h"

namespace {

// An empty plain, recorded in g.jsonl, which may exist.
struct Studio : Scratch {
  explicit Studio(const std::string& level = "") : setup{.level = ToUtf8(Write("l.toml", level))} {}

  RecordingFiles Files() {
    return RecordingFiles(first, {[this](const std::string& line) { notices += line + '\n'; }});
  }
  Recording Read(const std::string& name) const { return ReadReplay(folder / name, assets); }
  std::ptrdiff_t Entries() const {
    return std::distance(std::filesystem::directory_iterator(folder), {});
  }

  const std::filesystem::path assets = SourceFolder() / "assets", first = folder / "g.jsonl";
  GameSetup setup;
  std::string notices;
};

void RunTicks(Match& match, int count, const Command& command = {}) {
  for (int tick = 0; tick < count; ++tick) match.Tick(command);
}

void RewindTo(Match& match, int tick) {
  Timeline timeline(match.GetRecording());
  timeline.Seek(tick);
  match.SaveBranch(timeline.Recorded(), timeline.Now());
  match.Resume(timeline.Now(), timeline.Past());
}

}  // namespace

TEST_CASE("An output that is an input of the run is refused, however it is spelled", "[record]") {
  const Scratch scratch;
  const auto models = SourceFolder() / "assets/models";
  const std::string picture = EncodePng(HeightMap{2, 2, {1, 2, 3, 5}});
  scratch.Write("l.toml",
                "include = 'part.toml'\nterrain.heightmap = 'map.png'\n"
                "kind.stalker.model = 'beast.md2'\nlook = {clouds = 'c.png', detail = 'd.png'}");
  scratch.Write("part.toml", "seed = 4");
  scratch.Write("beast.md2", ReadFile(models / "runner.md2"));
  for (const char* name : {"map.png", "c.png", "d.png", "beast.png", "beast_glow.png"})
    scratch.Write(name, picture);
  std::filesystem::create_directory(scratch.folder / "sub");
  std::filesystem::create_hard_link(scratch.folder / "l.toml", scratch.folder / "link");
  REQUIRE(RunCommand(scratch, "simulate l.toml --ticks 5 --record g.jsonl").status == 0);

  const auto refused = [&](const std::string& command, const std::string& file) {
    const std::string before = ReadFile(scratch.folder / file);
    const Outputs run = RunCommand(scratch, command + file + " --ticks 1");
    INFO(command << file << ": " << run.errors);
    CHECK(run.status == 1);
    CHECK(run.errors.find("would overwrite") != std::string::npos);
    CHECK((ReadFile(scratch.folder / file) == before));
  };
  for (const char* file : {"l.toml", "sub/../l.toml", "link", "part.toml", "map.png", "c.png",
                           "d.png", "beast.md2", "beast.png", "beast_glow.png"}) {
    refused("simulate l.toml --record ", file);
    refused("screenshot l.toml --out ", file);
  }
  for (const char* command : {"play", "lecture", "screenshot --out new.png"})
    refused(std::string(command) + " l.toml --record ", "l.toml");
  refused("simulate --replay g.jsonl --record ", "./g.jsonl");
  refused("screenshot --replay g.jsonl --out ", "g.jsonl");
  CHECK_THAT(RunCommand(scratch, "screenshot l.toml --out new --record sub/../new").errors,
             Catch::Matchers::EndsWith("--out and --record name the same file\n"));
}

TEST_CASE("A run that fails or plays nothing leaves an existing recording as it was", "[record]") {
  const Scratch scratch;
  scratch.Write("l.toml", "");
  const Outputs game = RunCommand(scratch, "simulate l.toml --ticks 200 --record a.jsonl");
  std::string replay = ReadFile(scratch.folder / "a.jsonl");
  scratch.Write("g.jsonl", replay);
  const std::string good = replay, hash = game.lines.at(0)["hash"];
  scratch.Write("a.jsonl", replay.replace(replay.rfind(hash), hash.size(), "0123456789abcdef"));

  const auto [command, status] =
      GENERATE(table<std::string, int>({{"screenshot l.toml --ticks 99 --out no/folder.png", 1},
                                        {"simulate nowhere.toml", 1},
                                        {"simulate --replay a.jsonl", 3},
                                        {"simulate l.toml --ticks 0", 0}}));
  const Outputs run = RunCommand(scratch, command + " --record g.jsonl");
  INFO(command << ": " << run.errors);
  CHECK(run.status == status);
  CHECK_FALSE(run.errors.empty());
  CHECK((ReadFile(scratch.folder / "g.jsonl") == good));
  CHECK_FALSE(exists(scratch.folder / "g-2.jsonl"));
}

TEST_CASE("A failure in mid-game brings the old recording back, and keeps the new", "[record]") {
  Studio studio;
  studio.Write("g.jsonl", "old");
  {
    RecordingFiles files = studio.Files();
    Match match(studio.setup, studio.assets);
    match.RecordIn(files);
    RunTicks(match, 59);
    CHECK(ReadFile(studio.first) == "old");
    RunTicks(match, 70);
    CHECK(studio.Read("g.jsonl").End() == 120);
    CHECK(studio.Entries() == 2);  // so a kill would leave nothing else behind
  }
  CHECK(ReadFile(studio.first) == "old");
  CHECK(studio.Read("g-2.jsonl").End() == 120);
  CHECK(studio.notices.find("g-2.jsonl") != std::string::npos);
}

// The first line takes seconds to make of a large map. Its checksum of a picture shows when it was.
TEST_CASE("A recording's and a save's first line is made before the game begins", "[record]") {
  Studio studio("look.clouds = 'c.png'");
  studio.Write("c.png", EncodePng(HeightMap()));
  RecordingFiles files = studio.Files();
  Match match(studio.setup, studio.assets);
  const std::string atStart = FirstLine(match.GetRecording());
  SavedGame save(studio.folder, 1);
  match.RecordIn(files);
  save.Prepare(match);

  studio.Write("c.png", "changed");
  REQUIRE(FirstLine(match.GetRecording()) != atStart);
  RunTicks(match, 60);
  save.Save(match);
  save.Finish();
  CHECK(ReadFile(studio.first).starts_with(atStart));
  CHECK(ReadFile(save.File()).starts_with(atStart));
}

TEST_CASE("A rewind removes nothing, and each branch gets the next free name", "[record]") {
  Studio studio;
  studio.Write("g-2.jsonl", "someone's");
  RecordingFiles files = studio.Files();
  Match match(studio.setup, studio.assets);
  match.RecordIn(files);
  RunTicks(match, 200);
  RewindTo(match, 0);
  RunTicks(match, 130);  // the same again
  match.Finish();
  CHECK(studio.Entries() == 3);

  RunTicks(match, 100, {.forward = 1});
  RewindTo(match, 150);
  Timeline timeline(match.GetRecording());
  timeline.Change(*std::ranges::find(tunables, "gravity", &Tunable::name), 2);
  match.Resume(timeline.Now(), timeline.Past());
  RunTicks(match, 5, {.forward = 1});
  match.Finish();
  files.Close();

  CHECK(studio.Read("g.jsonl").commands == std::vector<Command>(200));
  CHECK(ReadFile(studio.folder / "g-2.jsonl") == "someone's");
  const Recording steered = studio.Read("g-3.jsonl"), changed = studio.Read("g-4.jsonl");
  CHECK(steered.End() == 230);
  CHECK(std::ranges::count(steered.commands, 1, &Command::forward) == 100);
  CHECK(changed.changes == std::vector<RuleChange>{{151, "gravity", 2}});
  CHECK(changed.hashes.at(155) == Hash(match.GetWorld()));
  for (const std::string name : {"g-3.jsonl", "g-4.jsonl"}) {
    CHECK(RunCommand(studio, "simulate --replay " + name).status == 0);
    CHECK(studio.notices.find(name) != std::string::npos);
  }
}

#ifndef _WIN32
TEST_CASE("A closed pipe or a full disk costs no recording, and leaves no litter", "[record]") {
  const Studio studio;
  const std::string old(100000, 'x');
  studio.Write("g.jsonl", old);
  const std::string simulate = "\"" BLINDSIDE_EXE "\" simulate l.toml --record g.jsonl";
  const std::string command = GENERATE_COPY(simulate + " --trace calls | head -n 9999 >/dev/null",
                                            "ulimit -f 8 && ! " + simulate + " >/dev/null 2>&1");
  REQUIRE(std::system(("cd \"" + ToUtf8(studio.folder) + "\" && " + command).c_str()) == 0);
  CHECK((ReadFile(studio.first) == old));
  CHECK(studio.Entries() == 2);
}
#endif
