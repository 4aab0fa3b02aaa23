// The calls that freeglut has and Apple's GLUT lacks. For Linux and Windows.
#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#include "platform/glut.h"
#include "platform/os/os.h"
#include "platform/system.h"
#include "platform/window.h"

namespace platform {

// freeglut crashes if this returns, and an exception must not pass through it.
[[noreturn]] static void OnGlutError(const char* format, va_list arguments) {
  std::array<char, 256> cause{};
  std::vsnprintf(cause.data(), cause.size(), format, arguments);
  ReportFailure(std::string(needsOpenGl) + " (GLUT: " + cause.data() + ")");
  std::_Exit(EXIT_FAILURE);
}

void OpenGlutWindow(const WindowOptions& options, void (*onClose)()) {
  int argc = 1;
  char name[] = "blindside";
  char* argv[] = {name, nullptr};
  glutInitErrorFunc(OnGlutError);
  glutInitWarningFunc([](const char*, va_list) {});
  glutInit(&argc, argv);
  glutInitContextVersion(3, 3);
  glutInitContextProfile(GLUT_CORE_PROFILE);
  glutInitDisplayMode(GLUT_RGBA | GLUT_DOUBLE | (options.depthBuffer ? GLUT_DEPTH : 0));
  glutInitWindowSize(options.width, options.height);
  glutSetOption(GLUT_ACTION_ON_WINDOW_CLOSE, GLUT_ACTION_GLUTMAINLOOP_RETURNS);
  glutCreateWindow(options.title.c_str());
  glutCloseFunc(onClose);
}

void HideGlutWindow() {
  glutHideWindow();
  glutMainLoopEvent();  // which carries it out
}

void RunGlutUntil(const bool&) { glutMainLoop(); }

void LeaveGlutLoop() { glutLeaveMainLoop(); }

void LeaveGlutFullScreen(int, int) { glutLeaveFullScreen(); }

void ShutDownGlut() {
  if (glutGet(GLUT_INIT_STATE)) glutExit();  // the main loop does so itself as it ends
}

}  // namespace platform
