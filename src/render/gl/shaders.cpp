#include "render/gl/shaders.h"

#include <algorithm>
#include <sstream>

#include "io/failure.h"

namespace render {

namespace {

constexpr GLsizei longestLog = 2000;

// Writes a look's numbers and colours as GLSL. Constants cost nothing at run time, whereas a
// software rasteriser fetches each uniform anew for every few pixels.
struct ConstantWriter {
  std::ostringstream text;

  void operator()(std::string_view key, double value, double /*low*/, double /*high*/) {
    text << "const float look_" << key << " = float(" << value << ");\n";
  }
  void operator()(std::string_view key, const media::Colour& colour) { Write(key, colour.rgb); }
  void operator()(std::string_view /*key*/, const io::FilePath& /*file*/) {}
  void operator()(std::string_view /*key*/, media::PropSet /*set*/, io::Choices /*names*/) {}

  void Write(std::string_view key, Vec3 v) {
    text << "const vec3 look_" << key << " = vec3(" << v.x << ',' << v.y << ',' << v.z << ");\n";
  }
};

// The text of a file with its includes in place, each once. The compiler's messages give a file
// as its index in `files`.
std::string Expand(const media::Library& library, const std::string& name,
                   std::vector<std::string>& files) {
  if (std::ranges::find(files, name) != files.end()) return "";
  const std::string index = std::to_string(files.size());
  files.push_back(name);
  std::istringstream file(library.GetShader(name));

  std::string text = "#line 1 " + index + '\n';
  int number = 1;
  for (std::string line; std::getline(file, line); ++number) {
    if (!line.starts_with("#include \"")) {
      text += line + '\n';
      continue;
    }
    const std::size_t start = line.find('"') + 1;
    text += Expand(library, line.substr(start, line.find('"', start) - start), files);
    text += "#line " + std::to_string(number + 1) + ' ' + index + '\n';
  }
  return text;
}

void Attach(GLuint program, GLenum stage, const std::string& preamble,
            const media::Library& library, const std::string& name) {
  std::vector<std::string> files;
  const std::string source = preamble + Expand(library, name, files);
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, longestLog> log{};
  if (!compiled) glGetShaderInfoLog(shader, longestLog, nullptr, log.data());
  glDeleteShader(shader);  // it goes with the program
  if (compiled) return;
  std::string message = "shaders/" + name + " does not compile: " + log.data();
  for (std::size_t i = 1; i < files.size(); ++i) {
    message += "(source " + std::to_string(i) + " is " + files[i] + ") ";
  }
  throw io::Failure(message);
}

}  // namespace

std::string ShaderHead() {
  std::string head = glslVersion + std::string("\n");
  for (const char* type : {"float", "int", "sampler2D", "sampler2DShadow"})
    head += webGl ? "precision highp " + std::string(type) + ";\n" : "";
  return head;
}

const Program& Program::Use() const {
  glUseProgram(name_);
  return *this;
}

const Program& Program::Set(const char* uniform, int value) const {
  glUniform1i(glGetUniformLocation(name_, uniform), value);
  return *this;
}

const Program& Program::Set(const char* uniform, double value) const {
  glUniform1f(glGetUniformLocation(name_, uniform), static_cast<float>(value));
  return *this;
}

const Program& Program::Set(const char* uniform, Vec2 value) const {
  const glm::vec2 floats(value);
  glUniform2fv(glGetUniformLocation(name_, uniform), 1, &floats.x);
  return *this;
}

const Program& Program::Set(const char* uniform, Vec3 value) const {
  const glm::vec3 floats(value);
  glUniform3fv(glGetUniformLocation(name_, uniform), 1, &floats.x);
  return *this;
}

const Program& Program::Set(const char* uniform, Vec4 value) const {
  const glm::vec4 floats(value);
  glUniform4fv(glGetUniformLocation(name_, uniform), 1, &floats.x);
  return *this;
}

const Program& Program::Set(const char* uniform, const glm::dmat4& value) const {
  const glm::mat4 floats(value);
  glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &floats[0].x);
  return *this;
}

const Program& Program::Set(const char* sampler, const Texture& texture, int unit) const {
  texture.Bind(unit);
  return Set(sampler, unit);
}

void Program::DrawScreen() const {
  glBindVertexArray(noAttributes_);
  glDrawArraysInstanced(GL_TRIANGLES, 0, 6, 1);
}

Shaders::Shaders(const media::Library& library, media::Look look, const std::string& defines)
    : library_(library) {
  ConstantWriter writer;
  look.Keys(writer);
  writer.Write("toward_sun", look.TowardSun());
  preamble_ = ShaderHead() + defines + '\n' + writer.text.str();
}

const Program& Shaders::Load(const std::string& vertexFile, const std::string& fragmentFile,
                             const std::string& defines) {
  for (const Program& old : programs_) {
    if (old.vertexFile_ == vertexFile && old.fragmentFile_ == fragmentFile &&
        old.defines_ == defines) {
      return old;
    }
  }
  Program program;
  program.vertexFile_ = vertexFile;
  program.fragmentFile_ = fragmentFile;
  program.defines_ = defines;
  program.name_ = Link(program);
  return programs_.emplace_back(std::move(program));
}

std::string Shaders::Reload() {
  std::string error;
  for (Program& program : programs_) {
    try {
      program.name_ = Link(program);
    } catch (const io::Failure& failure) {
      if (error.empty()) error = failure.what();
    }
  }
  return error;
}

// The uniform block `Frame` needs no wiring: every block starts out at binding point 0.
GlName Shaders::Link(const Program& program) const {
  GlName name(GlName::Kind::Program);
  const std::string preamble = preamble_ + program.defines_ + '\n';
  Attach(name, GL_VERTEX_SHADER, preamble, library_, program.vertexFile_);
  Attach(name, GL_FRAGMENT_SHADER, preamble, library_, program.fragmentFile_);
  glLinkProgram(name);

  GLint linked = 0;
  glGetProgramiv(name, GL_LINK_STATUS, &linked);
  if (linked) return name;
  std::array<char, longestLog> log{};
  glGetProgramInfoLog(name, longestLog, nullptr, log.data());
  throw io::Failure("shaders/" + program.vertexFile_ + " and " + program.fragmentFile_ +
                    " do not link: " + log.data());
}

}  // namespace render
