// The window layer alone, fed real X events by xdotool. Its frames wait for each command, so all
// that a command sends falls between two frames, as it would on the slowest machine.
#include <GL/glew.h>

#include <chrono>
#include <cstdlib>
#include <thread>

#include "catch.h"
#include "io/failure.h"
#include "namespaces.h"
#include "platform/window.h"
#include "xvfb_mouse.h"

namespace {

const std::string probeWindow = "$(xdotool search --name '^Probe$')";
const std::string rootWindow = "$(xdotool search --maxdepth 0 --name '')";

bool Succeeds(const std::string& command) { return std::system(command.c_str()) == 0; }

// Runs a window, and notes what its frames were given.
struct WindowProbe {
  struct Step {
    std::string command;                    // for the shell, once
    std::function<bool()> until = nullptr;  // then frames, until this holds
  };

  Window window{{.title = "Probe", .width = 640, .height = 480}};
  Input last;
  std::vector<Key> presses;
  Vec2 look{0};
  double wheel = 0;
  std::size_t stepsDone = 0;
  bool closedWithContext = false;

  void Run(const std::vector<Step>& steps) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    bool sent = false;
    const auto frame = [&](double, const Input& input) {
      Note(input);
      if (stepsDone == steps.size()) return window.Quit();
      const Step& step = steps[stepsDone];
      if (std::chrono::steady_clock::now() > deadline) throw Failure("stuck after " + step.command);
      if (!std::exchange(sent, true)) {
        if (!Succeeds(step.command)) throw Failure("failed: " + step.command);
      } else if (!step.until || step.until()) {
        ++stepsDone;
        sent = false;
      }
    };
    window.Run(frame, [&] { closedWithContext = glGetString(GL_VERSION) != nullptr; });
  }

  void Note(const Input& input) {
    last = input;
    presses.insert(presses.end(), input.pressed.begin(), input.pressed.end());
    look += input.look;
    wheel += input.wheel;
  }

  std::function<bool()> PressedAndLetGo(std::size_t count) {
    return [this, count] { return presses.size() >= count && last.held.none(); };
  }
};

// A command that is undone at the end of a scope.
struct ShellScope {
  std::string undo;
  ShellScope(const std::string& command, std::string undoCommand) : undo(std::move(undoCommand)) {
    REQUIRE(Succeeds(command));
  }
  ~ShellScope() { Succeeds(undo); }
};

// Openbox runs its start-up command once it manages the screen. It leaves a property behind that
// would stop freeglut from starting.
ShellScope WindowManager() {
  return {
      "f=$(mktemp); openbox --startup \"rm $f\" >/dev/null 2>&1 & "
      "timeout 60 sh -c \"while [ -e $f ]; do sleep 0.05; done\"",
      "openbox --exit; timeout 60 sh -c 'while xdotool search --name ^Openbox$; do sleep 0.05; "
      "done' >/dev/null; xprop -root -remove _NET_SUPPORTING_WM_CHECK"};
}

// A load that would go on for a minute. Answers whether it was cut short.
bool LoadUntilClosed(Window& window) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (std::chrono::steady_clock::now() < deadline) {
    if (window.PollForClose()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return false;
}

}  // namespace

TEST_CASE("Taps within one frame all arrive, and modifiers leave no key stuck", "[window]") {
  WindowProbe probe;
  probe.Run({{"xdotool key w w Up", probe.PressedAndLetGo(3)},
             {"xdotool keydown 25 keydown Shift_L keydown Control_L keyup 25 keyup Shift_L "
              "keyup Control_L key Caps_Lock 25 Caps_Lock",
              probe.PressedAndLetGo(9)}});
  CHECK(probe.presses == std::vector{Key::W, Key::W, Key::Up, Key::W, Key::LeftShift, Key::LeftCtrl,
                                     Key::CapsLock, Key::W, Key::CapsLock});
  CHECK(probe.closedWithContext);
}

TEST_CASE("A key is known by its place, and labelled by the layout", "[window]") {
  // 25 is the server's code for the second key of the top row of letters.
  for (const auto& [layout, label, besideL] :
       {std::tuple{"fr", "Z", "M"}, {"de", "W", "Ö"}, {"ru", "W", "Semicolon"}}) {
    INFO(layout);
    const ShellScope keyboard(std::string("xdotool key Shift_L; setxkbmap ") + layout,
                              "setxkbmap us");
    WindowProbe probe;
    CHECK(probe.window.KeyLabel(Key::W) == label);
    CHECK(probe.window.KeyLabel(Key::Semicolon) == besideL);
    probe.Run({{"xdotool key 25", probe.PressedAndLetGo(1)}});
    CHECK(probe.presses == std::vector{Key::W});
  }
}

TEST_CASE("A captured mouse gives its exact motion, also in a flick past the edge", "[window]") {
  WindowProbe probe;
  probe.window.CaptureMouse(true);
  std::vector<WindowProbe::Step> steps(10, {"xdotool mousemove_relative -- 66 -7"});
  steps.push_back({"xdotool mousemove_relative 900 0 click 1 click 4",
                   [&] { return !probe.presses.empty() && probe.wheel != 0; }});
  probe.Run(steps);
  CHECK(probe.look.x == 660 + 900);
  CHECK(probe.look.y == -70);
  CHECK(probe.presses == std::vector{Key::MouseLeft});
  CHECK(probe.wheel == 1);
}

TEST_CASE("A real mouse aims by its own motion, and a program by the cursor's", "[window]") {
  WindowProbe probe;
  probe.window.CaptureMouse(true);
  const auto move = [](int right, int down) {
    return WindowProbe::Step{"true", [=] { return MoveXvfbMouse(right, down); }};
  };
  // The cursor would stop at the screen's edge.
  probe.Run({move(-3000, 0),
             move(0, 2500),
             move(40, -9),
             {"true"},
             {"eval $(xdotool getmouselocation --shell); xdotool mousemove $((X + 30)) $Y"},
             {"xdotool mousemove_relative -- -1 -1"}});
  CHECK(probe.look.x == -3000 + 40 + 30 - 1);
  CHECK(probe.look.y == 2500 - 9 - 1);
}

TEST_CASE("The mouse's side buttons are keys, and a sideways wheel is none", "[window]") {
  WindowProbe probe;
  probe.Run(
      {{"xdotool mousemove --window " + probeWindow + " 50 60 click 6 click 7 click 8 click 9",
        probe.PressedAndLetGo(2)}});
  CHECK(probe.presses == std::vector{Key::MouseBack, Key::MouseForward});
  CHECK(probe.last.pointer == Vec2(50, 60));
  CHECK(probe.wheel == 0);
}

TEST_CASE("A window that moves under a captured mouse turns nothing", "[window]") {
  WindowProbe probe;
  probe.window.CaptureMouse(true);
  probe.Run({{"xdotool mousemove_relative 5 0"},
             {"xdotool windowmove --sync " + probeWindow + " 300 200"},
             {"xdotool mousemove_relative 5 0 click 1", [&] { return !probe.presses.empty(); }}});
  CHECK(probe.look.x == 10);
  CHECK(probe.look.y == 0);
}

TEST_CASE("Losing the focus lets go of the keys and of the mouse", "[window]") {
  WindowProbe probe;
  probe.window.CaptureMouse(true);
  const ShellScope key("true", "xdotool keyup w");
  probe.Run({{"xdotool keydown w", [&] { return probe.last.Held(Key::W); }},
             {"xdotool windowfocus " + rootWindow,
              [&] { return !probe.last.focused && probe.last.held.none(); }},
             {"xdotool mousemove 1500 900 keyup w"},
             {"xdotool getmouselocation | grep -q 'x:1500 y:900'"},
             {"xdotool windowfocus " + probeWindow, [&] { return probe.last.focused; }}});
  CHECK(probe.look == Vec2(0));
}

TEST_CASE("Under a window manager it fills the screen, comes back and closes", "[window]") {
  const ShellScope manager = WindowManager();
  WindowProbe probe;
  const auto reaches = [&](bool full, int width) {
    return [&probe, full, width] {
      probe.window.SetFullScreen(full);
      return probe.window.Width() == width && probe.last.focused;
    };
  };
  probe.Run({{"true", reaches(false, 640)},
             {"true", reaches(true, 1920)},
             {"true", reaches(false, 640)},
             {"xdotool windowsize " + probeWindow + " 800 600", reaches(false, 800)},
             {"xdotool key alt+F4", [] { return false; }}});
  CHECK(probe.stepsDone == 4);
  CHECK(probe.closedWithContext);
}

TEST_CASE("A load learns that the window was closed, and still has its context", "[window]") {
  const ShellScope manager = WindowManager();
  const bool withinFrame = GENERATE(false, true);
  CAPTURE(withinFrame);
  Window window({.title = "Probe"});
  int loads = 0, closes = 0;
  const auto load = [&] {
    ++loads;
    CHECK_FALSE(window.PollForClose());
    REQUIRE(Succeeds("xdotool windowactivate --sync " + probeWindow + " key alt+F4"));
    CHECK(LoadUntilClosed(window));
    CHECK(window.PollForClose());
    CHECK(glGetString(GL_VERSION) != nullptr);
  };
  if (!withinFrame) load();
  window.Run([&](double, const Input&) { load(); },
             [&] { closes += glGetString(GL_VERSION) != nullptr; });
  CHECK(loads == 1);
  CHECK(closes == 1);
}

TEST_CASE("A window that another program destroys ends the loop", "[window]") {
  WindowProbe probe;
  probe.Run({{"xdotool windowclose " + probeWindow, [] { return false; }}});
  CHECK(probe.closedWithContext);
}

TEST_CASE("An exception in a frame closes the window first, then leaves Run", "[window]") {
  Window window;
  int closes = 0;
  CHECK_THROWS_WITH(window.Run([](double, const Input&) { throw Failure("broken"); },
                               [&] { closes += glGetString(GL_VERSION) != nullptr; }),
                    "broken");
  CHECK(closes == 1);
}

TEST_CASE("A resting window draws only a few frames until a key comes", "[window]") {
  Window window;
  window.SetResting(true);
  int frames = 0;
  const auto frame = [&](double, const Input& input) {
    if (++frames == 1) REQUIRE(Succeeds("(sleep 1; xdotool key q) &"));
    if (input.Pressed(Key::Q)) window.Quit();
  };
  window.Run(frame, nullptr);
  CHECK(frames < 20);
}
