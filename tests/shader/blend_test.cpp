// The classic vertex shader, run by OpenGL itself. Transform feedback hands back what it computes
// for a vertex, so no pixel has to be judged.
#include <GL/glew.h>

#include <fstream>

#include "core/vectors.h"

// GLUT must come after GLEW.
#ifdef __APPLE__
#include <GLUT/glut.h>
#else
#include <GL/freeglut.h>
#endif

namespace {

void OpenHiddenWindow() {
  int argc = 1;
  char name[] = "shader_tests";
  char* argv[] = {name, nullptr};
  glutInit(&argc, argv);
#ifdef __APPLE__
  glutInitDisplayMode(GLUT_DOUBLE | GLUT_3_2_CORE_PROFILE);
#else
  glutInitDisplayMode(GLUT_DOUBLE);  // at exit, Mesa would draw a single buffer into a dead window
  glutInitContextVersion(3, 3);
  glutInitContextProfile(GLUT_CORE_PROFILE);
#endif
  glutCreateWindow(name);
  glutHideWindow();
  if (glewInit() != GLEW_OK) throw std::runtime_error("OpenGL 3.3 is needed");
}

GLuint LinkVertexShader() {
  [[maybe_unused]] static const bool opened = (OpenHiddenWindow(), true);
  std::ifstream file(BLINDSIDE_SOURCE_DIR "/shaders/classic/mesh.vert");
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const char* source = text.c_str();
  const GLuint shader = glCreateShader(GL_VERTEX_SHADER), program = glCreateProgram();
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  const char* outputs[] = {"gl_Position", "place"};
  glTransformFeedbackVaryings(program, 2, outputs, GL_INTERLEAVED_ATTRIBS);
  glLinkProgram(program);

  char log[1000] = "";
  GLint linked = 0;
  glGetShaderInfoLog(shader, sizeof log, nullptr, log);
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  INFO("mesh.vert does not compile: " << log);
  REQUIRE(linked == GL_TRUE);
  return program;
}

// With the corner at (1, 2, 3) in one keyframe, and at (5, -6, 7) in the next.
void CheckBlend(float blend, glm::mat4 toWorld, Vec3 expected) {
  const GLuint program = LinkVertexShader();
  const glm::mat4 toClip(2);
  glUseProgram(program);
  glUniform1f(glGetUniformLocation(program, "blend"), blend);
  glUniformMatrix4fv(glGetUniformLocation(program, "toWorld"), 1, GL_FALSE, &toWorld[0].x);
  glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), 1, GL_FALSE, &toClip[0].x);

  struct {
    glm::vec4 clip;
    glm::vec3 place;
  } out{};
  GLuint vertexArray = 0, buffer = 0;
  glGenVertexArrays(1, &vertexArray);
  glBindVertexArray(vertexArray);
  glVertexAttrib3f(0, 1, 2, 3);
  glVertexAttrib3f(1, 5, -6, 7);
  glGenBuffers(1, &buffer);
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
  glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof out, &out, GL_STATIC_READ);
  glEnable(GL_RASTERIZER_DISCARD);
  glBeginTransformFeedback(GL_POINTS);
  glDrawArrays(GL_POINTS, 0, 1);
  glEndTransformFeedback();
  glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof out, &out);

  INFO("from (1, 2, 3) to (5, -6, 7), with a blend of " << blend);
  CheckVector("place", Vec3(out.place), expected);
  CheckVector("gl_Position, where toClip doubles,", Vec4(out.clip), 2.0 * Vec4(expected, 1));
}

}  // namespace

TEST_CASE("A vertex goes from one keyframe to the next at an even speed", "[animation][blend]") {
  const glm::mat4 unmoved(1);
  CheckBlend(0, unmoved, {1, 2, 3});
  CheckBlend(1, unmoved, {5, -6, 7});
  CheckBlend(0.5, unmoved, {3, -2, 5});
  CheckBlend(0.25, unmoved, {2, 0, 4});

  INFO("toWorld now turns the model left by 90 degrees, and moves it 10 m east");
  CheckBlend(0.75, {{0, 1, 0, 0}, {-1, 0, 0, 0}, {0, 0, 1, 0}, {10, 0, 0, 1}}, {14, 4, 6});
}
