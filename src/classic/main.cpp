// The classic program: a window, GLUT's callbacks, and the game loop. docs/classic.md is its guide.
#include <filesystem>

#include "classic/devices.h"
#include "classic/hud.h"
#include "classic/meadow.h"
#include "engine/game_loop.h"
#include "game/cast.h"

// GLUT must come after GLEW.
#ifdef __APPLE__
#include <GLUT/glut.h>
#else
#include <GL/freeglut.h>
#endif

// GLUT's callbacks take no argument of ours, so what they share is global.
static const Cast cast;
static World world;
static GameLoop loop;
static Devices devices;
static std::optional<GlCanvas> canvas;
static glm::ivec2 window(854, 480);  // pixels

static void IdleFunc() {
  static int time = glutGet(GLUT_ELAPSED_TIME);  // milliseconds
  const int oldTime = std::exchange(time, glutGet(GLUT_ELAPSED_TIME));
  for (int due = loop.Advance((time - oldTime) / 1000.0, world.rules.tickRate); due > 0; --due) {
    world.Tick(devices.NextCommand(1 / world.rules.tickRate));  // Control, Interact, Animate
  }
  glutPostRedisplay();
}

static void DisplayFunc() {
  canvas->lag = loop.lag;
  Avatar::Of(world).SetCameraTransform(world, *canvas, devices.command);
  canvas->DrawWorld(world, window);
  DrawHud(world, *canvas, devices.command.Yaw());
  glutSwapBuffers();
}

static void Start(const std::shared_ptr<const Level>& level) {
  world = cast.MakeWorld(level);
  devices.command = Avatar::Of(world).command;
}

static void KeyboardFunc(unsigned char key, int /*x*/, int /*y*/) {
  if (key == '\x1b') std::exit(0);
  if (std::tolower(key) == 'r' && world.outcome != Outcome::Running) Start(world.level);
  devices.Set(std::tolower(key), true);
}

// The pointer turns the view. When it strays it is put back in the middle, and that jump comes
// back to us as a motion, which must not count.
static void MotionFunc(int x, int y) {
  constexpr double degreesPerPixel = 0.12;
  const auto strayed = [](Vec2 at) { return distance(at, Vec2(window / 2)) > window.y / 4.0; };
  static Vec2 now(x, y);
  const Vec2 before = std::exchange(now, Vec2(x, y));
  if (strayed(now) || !strayed(before)) devices.Turn((before - now) * degreesPerPixel);
  if (strayed(now)) glutWarpPointer(window.x / 2, window.y / 2);
}

// The folder with assets/ and shaders/: that of the program, or one near it in a build or a
// package.
static std::filesystem::path HomeFolder(const char* program) {
  if (std::filesystem::exists("/proc/self/exe")) program = "/proc/self/exe";
  const auto here = std::filesystem::weakly_canonical(program).parent_path();
  for (const char* way : {".", "../share/blindside", "../Resources", "..", "../.."}) {
    if (exists(here / way / "shaders/classic")) return here / way;
  }
  return ".";
}

int main(int argc, char** argv) {
  const std::filesystem::path home = HomeFolder(argv[0]);  // before Apple's GLUT changes folder
  glutInit(&argc, argv);
#ifdef __APPLE__
  glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH | GLUT_3_2_CORE_PROFILE);
#else
  glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
  glutInitContextVersion(3, 3);
  glutInitContextProfile(GLUT_CORE_PROFILE);
#endif
  glutInitWindowSize(window.x, window.y);
  glutCreateWindow("Blindside classic");
  glutSetCursor(GLUT_CURSOR_NONE);

  Require(glewInit() == GLEW_OK && GLEW_VERSION_3_3, "OpenGL", "version 3.3 is needed");

  current_path(home);
  Start(MakeMeadow("assets/land/valley.png"));
  canvas.emplace(*world.ground);

  glutIdleFunc(IdleFunc);
  glutDisplayFunc(DisplayFunc);
  glutReshapeFunc([](int width, int height) { window = glm::max(glm::ivec2(width, height), 1); });
  glutKeyboardFunc(KeyboardFunc);
  glutKeyboardUpFunc([](unsigned char key, int, int) { devices.Set(std::tolower(key), false); });
  glutSpecialFunc([](int key, int, int) { devices.Set(Devices::special + key, true); });
  glutSpecialUpFunc([](int key, int, int) { devices.Set(Devices::special + key, false); });
  glutMouseFunc([](int n, int s, int, int) { devices.Set(Devices::mouse + n, s == GLUT_DOWN); });
  glutMotionFunc(MotionFunc);
  glutPassiveMotionFunc(MotionFunc);
  glutMainLoop();
}
