// What a class reads and sees in the lecture mode, on a projector of 1024 by 768.
#include "catch.h"
#include "lecture/lessons/overlay.h"
#include "lecture/source_book.h"
#include "lecture_hall.h"
#include "replay/replay_file.h"

namespace {

int CountIn(std::string grouped) {
  std::erase(grouped, ',');
  return std::stoi(grouped);
}

// Of "0.35×1.00+0.65×4.00 = 2.95": how far the products' sum is from the result.
double ErrorOfSum(const std::string& text) {
  double sum = 0, weights = 0;
  for (std::size_t at = 0; (at = text.find("×", at)) != std::string::npos; ++at) {
    const double weight = std::stod(text.substr(at - 4));
    weights += weight;
    sum += weight * std::stod(text.substr(at + std::size("×") - 1));
  }
  return std::abs(sum - std::stod(text.substr(text.find('=') + 1))) + std::abs(weights - 1);
}

}  // namespace

TEST_CASE(
    "An answer is hidden from the first frame, in any layout and scene, until it is asked for",
    "[lecture]") {
  LectureHall hall("height");
  CHECK(hall.Shows("double HeightField::Height("));
  CHECK_FALSE(hall.Shows("Sample(i, j)"));
  hall.Press({Key::H});
  CHECK_FALSE(hall.Shows("Sample(i, j)"));
  hall.Press({Key::Y});
  CHECK(hall.Shows("Sample(i, j)"));
  hall.Press({Key::K});
  CHECK(hall.Shows("HeightField::Intersect"));
  CHECK_FALSE(hall.Shows("CellWalk"));

  hall.Press({Key::H, Key::Digit9, Key::Digit3});
  CHECK(hall.Shows("h00"));
  CHECK_FALSE(hall.Shows("HeightField::"));
}

TEST_CASE("No line of any assignment's answer is on its slide", "[lecture]") {
  const std::vector<std::string> answers = {"HeightField::Height",
                                            "HeightField::Intersect",
                                            "SweepSpheres",
                                            "LookAt",
                                            "Projection",
                                            "BillBoard::Facing",
                                            "PickKeyframes",
                                            "mesh.vert:main",
                                            "ParticleSystem::AnimateIt",
                                            "ParticleSystem::Emit",
                                            "Enemy::Perceive",
                                            "FirstMatch",
                                            "ClassicTable"};
  Definition level;
  level.scene = {.code = answers, .set = {"layout=code"}, .classic = true};
  LectureHall hall("curves");
  hall.Open({std::make_shared<Definition>(level)}, 0);
  const SourceBook book(SourceFolder() / "assets");
  for (const std::string& name : answers) {
    const std::vector<std::string> lines = book.Find(name).value().lines;
    const std::string& last = lines[lines.size() - 2];
    const std::string body = last.size() > 5 ? last : lines[lines.size() - 3];
    INFO(name << " holds " << body);
    CHECK_FALSE(hall.Shows(body));
    hall.Press({Key::Y});
    CHECK(hall.Shows(body));
    hall.Press({Key::K});
  }
}

TEST_CASE("Long code and long captions keep their size, and all of them can be read", "[lecture]") {
  const Scratch home;
  std::string caption;
  for (int n = 0; n < 30; ++n) caption += "word ";
  home.Write("long.toml",
             "[scene]\nclassic = true\ncode = ['main.cpp:main']\ncaption = '" + caption + "'");
  LectureHall hall(ToUtf8(home.folder / "long.toml"));
  const auto shareOf = [&](const std::string& word) {
    const auto found = std::ranges::find(hall.words, word, &std::pair<std::string, double>::first);
    return found == hall.words.end() ? 0 : found->second;
  };
  CHECK(shareOf(caption) == 1);
  CHECK(shareOf("glutInit") == 1);
  CHECK_FALSE(hall.Shows("glutMainLoop"));
  hall.Press({Key::F10, Key::F10, Key::H});
  CHECK(hall.presenter.textSize.value == 1.25);
  for (int n = 0; n < 15; ++n) hall.Press({Key::Slash});
  CHECK(shareOf("glutMainLoop") == 1);
}

TEST_CASE("The light theme is dark ink on paper", "[lecture]") {
  LectureHall hall("curves");
  const auto brightShare = [&] {
    const auto code = hall.Pixels({0, 450}, {1024, 120});
    return static_cast<double>(std::ranges::count_if(code, [](int c) { return c > 180; })) /
           static_cast<double>(code.size());
  };
  CHECK(brightShare() < 0.35);  // a quarter is opacity
  hall.Press({Key::F4});
  CHECK(brightShare() > 0.85);
  CHECK(brightShare() < 0.99);
}

TEST_CASE("Sliders take typed values and the arrows, and refuse what is out of range",
          "[lecture]") {
  LectureHall hall("ballistics");
  const std::string error = hall.After("error");
  hall.Press({Key::Enter, Key::Digit2, Key::Digit0, Key::Down});
  CHECK(std::stod(hall.After("error")) == Approx(std::stod(error) / 2).margin(0.001));
  hall.Press({Key::Digit1, Key::Period, Key::Digit6, Key::Digit9, Key::Backspace, Key::Digit2,
              Key::Down, Key::Left, Key::Enter});
  const Rules rules = hall.shown->GameTimeline().NextRules();
  CHECK(rules.tickRate == 20);
  CHECK(rules.gravity == 1.62);
  CHECK(rules.muzzleScale == 0.9);
  hall.Press({Key::Enter, Key::Digit5, Key::Enter});
  CHECK(hall.Shows("tick_rate takes a number from 10 to 1000, not \"5\""));
  CHECK(hall.shown->GameTimeline().NextRules().tickRate == 20);
  CHECK(hall.shown->SceneTimeline() == nullptr);  // no digit chose a scene
}

TEST_CASE("A scene is as it was left when its key is pressed again", "[lecture]") {
  LectureHall hall("sky");
  hall.Press(
      {Key::Enter, Key::Digit8, Key::Enter, Key::Digit6, Key::RightBracket, Key::K, Key::Digit5});
  CHECK(hall.After("segments") == "8");
  hall.Press({Key::Digit6});
  CHECK(hall.Shows("tick 1paused"));
  CHECK(hall.Shows("PickKeyframes2 of"));

  Input shifted{.pressed = {Key::Digit4}};
  shifted.held.set(static_cast<int>(Key::LeftShift));
  hall.Frame(shifted);
  CHECK(hall.Shows("CatmullRom"));
}

TEST_CASE("A saved moment opens with the same words and picture", "[lecture]") {
  LectureHall hall("camera");
  hall.Set({"yaw=70", "tick=5", "yaw=75"});
  hall.Press({Key::Z, Key::I, Key::I, Key::K});
  const std::string vertex = hall.After("screen");
  const auto picture = hall.Pixels({0, 0}, {1024, 640});
  const Scratch home;
  const ReplayWriter writer(home.folder / "moment.jsonl", hall.shown->ThisMoment());
  hall.Open(ReadReplay(home.folder / "moment.jsonl", hall.assets), 0);
  CHECK(hall.shown->GameTimeline().Now().tick == 5);
  CHECK(hall.After("screen") == vertex);
  CHECK(ShareChanged(picture, hall.Pixels({0, 0}, {1024, 640})) < 0.001);
}

TEST_CASE("A saved moment keeps what its scene placed, however the camera has moved", "[lecture]") {
  LectureHall hall(GENERATE("sky", "height"));  // the dome's size, and the probe's place
  hall.Set({"tick=5", "camera_x=9", "camera_distance=21"});
  const auto picture = hall.Pixels({0, 0}, {1024, 640});
  hall.Open(hall.shown->ThisMoment(), 0);
  CHECK(ShareChanged(picture, hall.Pixels({0, 0}, {1024, 640})) < 0.001);
}

TEST_CASE("A moment in brief opens with the same picture, until the avatar is steered",
          "[lecture]") {
  const std::string scene = GENERATE("ballistics", "sky");  // the second includes another file
  LectureHall hall(scene);
  hall.Set({"gravity=3.5", "tick=20", "camera_yaw=40", "camera_distance=25"});
  const auto picture = hall.Pixels({0, 0}, {1024, 640});
  const auto settings = hall.shown->ThisMomentInBrief().value();
  REQUIRE(settings.front() == "scene=" + scene);
  hall.Open(scene);
  CHECK(ShareChanged(picture, hall.Pixels({0, 0}, {1024, 640})) > 0.05);
  for (const std::string& setting : std::span(settings).subspan(1)) hall.Set({setting});
  CHECK(ShareChanged(picture, hall.Pixels({0, 0}, {1024, 640})) < 0.001);
  hall.Press({Key::Space, Key::RightBracket});
  CHECK_FALSE(hall.shown->ThisMomentInBrief());

  // The sky's dome takes its size from the scene's camera, and not from where that has gone.
  const auto steered = hall.Pixels({0, 0}, {1024, 640});
  hall.Open(hall.shown->ThisMoment(), 0);
  CHECK(ShareChanged(steered, hall.Pixels({0, 0}, {1024, 640})) < 0.001);
}

TEST_CASE("In the terrain scene the detail map shows, and only culling changes the count",
          "[lecture]") {
  LectureHall hall("terrain");
  const int all = CountIn(hall.After("triangles drawn"));
  hall.Press({Key::Z});
  CHECK(CountIn(hall.After("triangles drawn")) == all);
  const auto mesh = hall.Pixels({0, 60}, {400, 370});
  hall.Press({Key::M});
  CHECK(ShareChanged(mesh, hall.Pixels({0, 60}, {400, 370})) > 0.03);
  hall.Press({Key::B});
  CHECK(CountIn(hall.After("triangles drawn")) < all / 2);
  CHECK(CountIn(hall.After("triangles drawn")) > 0);
}

TEST_CASE("Neither the code nor the layout decides whether the camera's vertex is clipped",
          "[lecture]") {
  LectureHall hall("camera");
  hall.Set({"yaw=125"});
  REQUIRE(hall.After("screen") == "clipped");
  const double x = std::stod(hall.After("clip"));
  const auto picture = hall.Pixels({0, 60}, {650, 370});
  for (int n = 0; n < 3; ++n) {
    hall.Press({Key::K});
    CHECK(ShareChanged(picture, hall.Pixels({0, 60}, {650, 370})) == 0);
  }
  hall.Press({Key::H, Key::H, Key::Z});
  CHECK(std::stod(hall.After("clip")) == Approx(x).epsilon(0.01));
  CHECK(hall.After("screen") == "clipped");
}

TEST_CASE("The reason for a state stays on the panel under every function", "[lecture]") {
  LectureHall hall("fsm");
  hall.Set({"answers=on"});
  for (int n = 0; n < 5; ++n) {
    hall.Press({Key::K});
    CHECK(hall.Shows("because dist 3.2 < 4 and angle 171° > 60°"));
  }
}

TEST_CASE("The probe's sums come out by hand, and its cell is in view in each layout",
          "[lecture]") {
  LectureHall hall("height");
  CHECK_FALSE(hall.Shows("3.50"));  // the middle's height, which the course asks for
  hall.Set({"u=0.5", "v=0.5"});
  CHECK(hall.Shows("Height 3.50"));
  Random random(3);
  for (int trial = 0; trial < 12; ++trial) {
    const std::string u = std::to_string(random.Around(0.5, 0.5));
    hall.Set({"u=" + u, "v=" + std::to_string(random.Around(0.5, 0.5))});
    const std::string first = hall.After("barycentric");
    for (const std::string& sum : {hall.After("south"), hall.After("north"), hall.After("Height"),
                                   first + hall.After(first)}) {
      INFO(sum);
      CHECK(ErrorOfSum(sum) < 0.00501);
    }
  }
  hall.Press({Key::H, Key::H});
  for (const char* corner : {"h00", "h10", "h01", "h11"}) CHECK(hall.Shows(corner));
}

TEST_CASE("The loop scene shows the changed state, and what drawing really costs", "[lecture]") {
  LectureHall hall("loop");
  hall.Press({Key::K, Key::K});
  CHECK(hall.Shows("statechase → attack"));
  CHECK(hall.Shows("and left alone"));
  // A software rasteriser needs milliseconds, and a slower machine only needs more.
  CHECK(hall.After("Draw").ends_with(" ms"));
}

TEST_CASE("The Moon's slide tells of the steps taken by its tick", "[lecture]") {
  const std::string moon = ToUtf8(SourceFolder() / "tests/released/moon.toml");
  LectureHall hall(moon);
  CHECK(hall.Shows("After 0 steps"));
  hall.Set({"tick=61"});
  CHECK(hall.Shows("After 60 steps, t = 1.00 s"));
  CHECK(std::stod(hall.After("error")) == Approx(1.62 / 60 / 2).margin(0.00051));
}

TEST_CASE("The triangle appears with its draw call, and the calls are the classic code's",
          "[lecture]") {
  LectureHall hall("gl");
  hall.Press({Key::A, Key::Left});
  CHECK(hall.Shows("glutKeyboardFunc1"));
  CHECK(hall.Shows("glutSpecialFunc1"));
  CHECK(hall.Shows("glutMouseFunc0"));

  hall.Press({Key::Z, Key::Period});
  const auto uncleared = hall.Pixels({300, 280}, {50, 50});
  hall.Press({Key::Period});
  CHECK(hall.Shows("glClear("));
  CHECK(ShareChanged(uncleared, hall.Pixels({300, 280}, {50, 50})) > 0.9);

  hall.Press({Key::Apostrophe, Key::Comma});
  const auto before = hall.Pixels({300, 280}, {50, 50});
  hall.Press({Key::Period});
  CHECK(hall.Shows("glDrawArrays(GL_TRIANGLES, 0, 3)"));
  CHECK(hall.Shows("glDrawArrays(style.primitive, 0, count);"));
  CHECK(ShareChanged(before, hall.Pixels({300, 280}, {50, 50})) > 0.9);

  // The terrain is drawn first: 60 by 60 squares of two triangles.
  hall.Press({Key::Z, Key::Apostrophe});
  CHECK(hall.Shows("glDrawArrays(GL_TRIANGLES, 0, 21600)"));

  // The sixth draw call is the creature's shadow, which the weapon must not hide.
  hall.Press({Key::Apostrophe, Key::Apostrophe, Key::Apostrophe, Key::Apostrophe});
  const auto unshaded = hall.Pixels({0, 300}, {650, 200});
  hall.Press({Key::Apostrophe});
  CHECK(ShareChanged(unshaded, hall.Pixels({0, 300}, {650, 200})) > 0.005);
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("Clipping drops what leaves the view, and the depth test hides what is behind",
          "[lecture]") {
  LectureHall hall("pipeline");
  hall.Set({"stage=clipping"});
  const int all = std::stoi(hall.After("inside"));
  CHECK(hall.After("dropped") == "0");
  hall.Set({"slide=3"});
  CHECK(std::stoi(hall.After("dropped")) > 0);
  CHECK(std::stoi(hall.After("cut by a side")) > 0);
  CHECK(std::stoi(hall.After("inside")) + std::stoi(hall.After("cut by a side")) +
            std::stoi(hall.After("dropped")) ==
        all);
  hall.Set({"slide=0"});
  const auto tested = hall.Pixels({500, 130}, {70, 60});
  hall.Press({Key::X});
  CHECK(ShareChanged(tested, hall.Pixels({500, 130}, {70, 60})) > 0.1);
}

TEST_CASE("Each of the texture scene's controls changes its picture", "[lecture]") {
  LectureHall hall("texture");
  for (const std::string setting :
       {"u2=1.5", "wrap=clamp", "filter=linear", "wrap=mirror", "part=filters", "mipmaps=on",
        "part=terrain", "detail_map=off", "colour_map=off", "part=skin", "unwrap=1"}) {
    const auto before = hall.Pixels({0, 90}, {290, 420});
    hall.Set({setting});
    INFO(setting);
    CHECK(ShareChanged(before, hall.Pixels({0, 90}, {290, 420})) > 0.02);
  }
}

TEST_CASE("Both curves meet at a keyframe, where the spline has its neighbours' slope",
          "[lecture]") {
  LectureHall hall("curves");
  hall.Set({"key0=0", "key1=3", "key2=2", "time=1"});
  CHECK(hall.After("linear") == "3.00, -1.00, 0.00");
  CHECK(hall.After("spline").starts_with("3.00, 1.00,"));
  hall.Set({"tick=30"});
  CHECK(hall.After("linear").starts_with("2.50,"));
}

TEST_CASE("Morphing shortens a limb by the cosine of half its turn, and bones do not",
          "[lecture]") {
  LectureHall hall("bones");
  hall.Set({"phase=0.25"});
  CHECK(hall.After("by bones") == "0.500 m");
  CHECK(std::stod(hall.After("by morphing")) == Approx(0.5 * Cos(38 + 16)).margin(0.005));
  hall.Set({"phase=0.5"});
  CHECK(hall.After("by morphing") == "0.500 m");

  // The course's answer, where the shin turns fastest.
  hall.Set({"keyframes=14", "phase=0.25"});
  CHECK(hall.After("by morphing") == "0.489 m");
  hall.Set({"keyframes=15", "phase=0.23"});
  CHECK(std::stod(hall.After("by morphing")) >= 0.49);
}

TEST_CASE("A probe dragged along an edge keeps to its cell, and snaps to the edge and the middle",
          "[lecture]") {
  const Definition scene = LoadLevel("height", SourceFolder() / "assets");
  const HeightField ground = scene.terrain.Ground();
  const auto probe = heightOverlay.make({scene, SourceFolder() / "assets"});
  const auto dragTo = [&](Vec2 grid) {
    probe->Drag(ground.Under(ground.FromGrid(grid)));
    std::string place;
    for (int n = 0; n < 4; ++n) place += probe->knobs[n].name + ' ' + probe->knobs[n].Text() + ' ';
    return place;
  };
  CHECK(dragTo({2.31, 2.04}) == "column 2 row 2 u 0.3 v 0 ");
  CHECK(dragTo({2.71, 1.9}) == "column 2 row 2 u 0.7 v 0 ");
  CHECK(dragTo({3.1, 2.46}) == "column 2 row 2 u 1 v 0.5 ");
  CHECK(dragTo({3.6, 2.46}) == "column 3 row 2 u 0.6 v 0.5 ");
}
