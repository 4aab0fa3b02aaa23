// The classic program in a real window. It prints nothing, so these tests read its pixels.
#include "catch.h"
#include "classic_process.h"

TEST_CASE("The classic program shows land, sky and a HUD, and Esc ends it", "[classic]") {
  const Scratch scratch;
  ClassicProcess game(scratch.folder);
  const glm::ivec3 sky = game.Mean({0.75, 0.01, 0.95, 0.05}), grass = game.Mean({0, 0.8, 0.3, 1});
  CAPTURE(sky.r, sky.g, sky.b, grass.r, grass.g, grass.b);
  CHECK(sky.b > sky.r);
  CHECK(grass.g > grass.b + 40);
  CHECK(game.Count(ClassicProcess::white, ClassicProcess::healthBar) > 500);
  GameProcess::Send("key Escape");
  CHECK(game.AwaitExit() == 0);
  CHECK(game.Errors().empty());
}

TEST_CASE("In the classic program the keys walk and turn, and so does the mouse", "[classic]") {
  const Scratch scratch;
  ClassicProcess game(scratch.folder);
  const auto [press, release] = GENERATE(table<std::string, std::string>(
      {{"keydown s", "keyup s"},
       {"keydown Left", "keyup Left"},
       {"mousemove_relative 5 0 mousemove_relative 90 0", "mousemove_relative 0 0"}}));
  CAPTURE(press);
  const ClassicProcess::Area grass{0, 0.85, 0.3, 1};  // where no enemy comes
  const auto before = game.Pixels(grass);
  CHECK(game.Pixels(grass) == before);
  GameProcess::Send(press);
  game.Until("the view to move", [&] { return game.Pixels(grass) != before; });
  GameProcess::Send(release);
}

TEST_CASE("In the classic program a shot at an enemy under the crosshair scores", "[classic]") {
  const Scratch scratch;
  ClassicProcess game(scratch.folder);
  const std::string shoot = GENERATE("key f", "click 1");
  CAPTURE(shoot);
  const auto score = [&] { return game.Count(ClassicProcess::gold, ClassicProcess::score); };
  const auto health = [&] { return game.Count(ClassicProcess::white, ClassicProcess::healthBar); };
  const int nought = score(), whole = health();

  // The third enemy comes from the side, and stands still to shoot. Then the player turns to it:
  // fast while there is a marker, and slowly until the crosshair is red.
  game.Until("a score", [&] {
    if (game.Lost()) {
      GameProcess::Send("key r");
    } else if (game.Count(ClassicProcess::red, {0.47, 0.45, 0.53, 0.55}) > 0) {
      GameProcess::Send(shoot);
    } else if (health() < whole) {
      GameProcess::Send(game.Marked() ? "mousemove_relative 100 0" : "mousemove_relative 15 0");
    }
    return score() > nought + 50;
  });
}

TEST_CASE("In the classic program an idle player is warned, falls, and can play again",
          "[classic]") {
  const Scratch scratch;
  ClassicProcess game(scratch.folder);
  const auto health = [&] { return game.Count(ClassicProcess::white, ClassicProcess::healthBar); };
  const int whole = health();
  game.Until("a marker", [&] { return game.Marked() && !game.Lost(); });
  game.Until("the fall", [&] { return game.Lost(); });
  CHECK(health() < whole / 4);
  GameProcess::Send("key r");
  game.Until("a new game", [&] { return !game.Lost() && health() == whole; });
}

TEST_CASE("The classic program names a missing or damaged file, and ends with status 1",
          "[classic]") {
  namespace fs = std::filesystem;
  std::vector<std::string> files = {"assets/land/valley.png", "assets/models/stalker.md2",
                                    "assets/models/stalker.png", "assets/models/rifle.md2",
                                    "assets/models/rifle.png"};
  for (const std::string folder : {"assets/classic", "shaders/classic"}) {
    for (const auto& entry : fs::directory_iterator(SourceFolder() / folder)) {
      files.push_back(folder + "/" + entry.path().filename().string());
    }
  }
  // Laid out as an installed package, and started from another folder.
  const Scratch scratch;
  const std::string share = "share/blindside/";
  for (const std::string& file : files)
    scratch.Write(share + file, ReadFile(SourceFolder() / file));
  fs::create_directory(scratch.folder / "bin");
  fs::copy_file(CLASSIC_EXE, scratch.folder / "bin/classic");

  for (const std::string& file : files) {
    const std::string whole = ReadFile(SourceFolder() / file);
    std::string spoilt = whole;
    spoilt.replace(whole.size() > 1000 ? 8 : 0, 40, 40, '\x7f');
    for (const std::string& bytes : {std::string(), whole.substr(0, whole.size() / 2), spoilt}) {
      CAPTURE(file, bytes.size(), whole.size());
      const fs::path path = scratch.Write(share + file, bytes);
      if (bytes.empty()) fs::remove(path);
      GameProcess game(scratch.folder, "", "", (scratch.folder / "bin/classic").string());
      CHECK(game.AwaitExit() == 1);
      INFO(game.Errors());
      CHECK(game.Errors().find(file) != std::string::npos);
    }
    scratch.Write(share + file, whole);
  }
}
