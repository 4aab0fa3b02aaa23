// Textures, shader programs and models: from files and vectors into OpenGL. They last as long as
// the window does, so nothing deletes them.
#pragma once
#include <GL/glew.h>

#include "classic/md2.h"

// It leaves the texture bound.
inline GLuint LoadTexture(const std::string& name) {
  const Png png("assets/" + name + ".png", 4);
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, png.width, png.height, 0, GL_RGBA, GL_UNSIGNED_SHORT,
               png.samples.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  return texture;
}

inline GLuint LoadShader(GLenum stage, const std::string& file) {
  const std::string text = LoadBytes(file);
  const char* source = text.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  char log[1000] = "";
  GLint compiled = 0;
  glGetShaderInfoLog(shader, sizeof log, nullptr, log);
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  Require(compiled, file, log);
  return shader;
}

inline GLuint LoadProgram(const std::string& name) {
  const std::string vertex = "shaders/classic/mesh.vert", fragment = "shaders/classic/" + name;
  const GLuint program = glCreateProgram();
  glAttachShader(program, LoadShader(GL_VERTEX_SHADER, vertex));
  glAttachShader(program, LoadShader(GL_FRAGMENT_SHADER, fragment));
  glLinkProgram(program);
  GLint linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  Require(linked, fragment, "it does not link with " + vertex);
  return program;
}

// A mesh with its vertices in a buffer, and its texture.
struct GlModel : Mesh {
  explicit GlModel(const std::string& name) : GlModel(LoadMd2("assets/" + name + ".md2"), name) {}

  GlModel(Mesh mesh, const std::string& skin) : Mesh(std::move(mesh)), texture(LoadTexture(skin)) {
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof(Vertex) * vertices.size(), &vertices[0], GL_STATIC_DRAW);
  }

  GLuint texture, buffer = 0;
};
