// Shader programs, built from the files in shaders/ and rebuilt on request. A file may
// `#include "another"`. Each begins with the level's look as constants: `look_sun`, `look_haze`...
#pragma once
#include <deque>
#include <glm/mat4x4.hpp>
#include <string>

#include "media/library.h"
#include "render/gl/gl.h"

namespace render {

// The lines that every shader starts with, in the GLSL of this context.
std::string ShaderHead();

class Program {
 public:
  // The setters need the program to be in use.
  const Program& Use() const;
  const Program& Set(const char* uniform, int value) const;
  const Program& Set(const char* uniform, double value) const;
  const Program& Set(const char* uniform, Vec2 value) const;
  const Program& Set(const char* uniform, Vec3 value) const;
  const Program& Set(const char* uniform, Vec4 value) const;
  const Program& Set(const char* uniform, const glm::dmat4& value) const;
  const Program& Set(const char* sampler, const Texture& texture, int unit) const;

  // Two triangles that the vertex shader places. Those of screen.vert cover the viewport.
  void DrawScreen() const;

 private:
  friend class Shaders;

  std::string vertexFile_, fragmentFile_, defines_;
  GlName name_{GlName::Kind::Program};
  GlName noAttributes_{GlName::Kind::VertexArray};  // kept, since a browser never reuses a name
};

class Shaders {
 public:
  // `defines` are lines of GLSL that every shader gets.
  Shaders(const media::Library& library, media::Look look, const std::string& defines = "");

  // The program lives as long as this does, and is built once however often it is asked for.
  // Throws Failure, with the compiler's message.
  const Program& Load(const std::string& vertexFile, const std::string& fragmentFile,
                      const std::string& defines = "");

  // Returns the first error, or nothing. A program that fails keeps its old code.
  std::string Reload();

 private:
  GlName Link(const Program& program) const;

  const media::Library& library_;
  std::string preamble_;
  std::deque<Program> programs_;
};

}  // namespace render
