// The classic program's headers, as they are, with each of their OpenGL calls noted on its way to
// the driver. It redefines those calls, so only classic_view.cpp includes it.
#pragma once
// All that they include comes first, and so stays out of the namespace.
#include <GL/glew.h>
#include <stb_image.h>

#include <cstring>
#include <fstream>
#include <glm/gtc/matrix_transform.hpp>
#include <iostream>
#include <map>
#include <numbers>

#include "game/avatar.h"
#include "game/enemy.h"
#include "io/failure.h"
#include "io/text.h"
#include "lecture/classic_view.h"
#include "render/gl/shaders.h"

namespace lecture {

// Global, because the calls in the classic code take no argument of ours.
inline const ClassicShot* tracedShot = nullptr;

// Takes the first argument off `rest`. Gives its value, unless its source says more.
template <class T>
std::string ArgumentText(std::string& rest, T value) {
  std::string source = rest.substr(0, std::min(rest.find(", "), rest.size() - 1));
  rest.erase(0, source.size() + 2);
  if (source.starts_with("uniform(")) return source.substr(9, source.size() - 11);
  if constexpr (std::is_pointer_v<T>) {
    return source.starts_with("at(") ? std::to_string(reinterpret_cast<std::uintptr_t>(value))
                                     : source;
  } else {
    if (source == "style.primitive") return value == T{GL_LINES} ? "GL_LINES" : "GL_TRIANGLES";
    return source.starts_with("GL_") ? source : io::NumberText(static_cast<double>(value), 6);
  }
}

template <class... Parameter>
void Traced(const std::string& function, const char* written, void(GLAPIENTRY* call)(Parameter...),
            std::type_identity_t<Parameter>... arguments) {
  if (tracedShot == nullptr || tracedShot->calls == nullptr || function == "LoadTexture")
    return call(arguments...);
  const std::string source = written;
  std::string text = source.substr(0, source.find('(') + 1), rest = source.substr(text.size());
  ((text += ArgumentText(rest, arguments) + ", "), ...);
  tracedShot->calls->push_back(
      {text.substr(0, text.size() - 2) + ')',
       function == "GlModel" ? "GlModel::GlModel#2" : "GlCanvas::" + function, source});
  const bool reached = tracedShot->calls->size() <= tracedShot->callsRun;
  if (!reached && source.starts_with("glClear")) glClearColor(0, 0, 0, 1);  // black until its turn
  if (reached || !source.starts_with("glDraw")) call(arguments...);
}

// WebGL takes no 16-bit texels, and its GLSL has another first line.
inline void TexImage(GLenum target, GLint level, GLint format, int width, int height, GLint border,
                     GLenum channels, GLenum /*type*/, const std::uint16_t* samples) {
  std::vector<std::uint8_t> bytes(std::size_t{4} * width * height);
  for (std::size_t i = 0; i < bytes.size(); ++i)
    bytes[i] = static_cast<std::uint8_t>(samples[i] >> 8);
  glTexImage2D(target, level, format, width, height, border, channels, GL_UNSIGNED_BYTE,
               bytes.data());
}

inline void ShaderSource(GLuint shader, int count, const char* const* source, const GLint* sizes) {
  const std::string_view own = *source;
  const std::string text = render::ShaderHead().append(own.substr(own.find('\n') + 1));
  const char* start = text.c_str();
  glShaderSource(shader, count, &start, sizes);
}

#ifdef __EMSCRIPTEN__
#define glTexImage2D TexImage
#define glShaderSource ShaderSource
#define GL_ENTRY(name) gl##name
#else
#define GL_ENTRY(name) __glew##name  // GLEW's pointer to it
#endif

// clang-format off
#undef glBindBuffer
#undef glBufferData
#undef glGenBuffers
#undef glUniform1f
#undef glUniform1i
#undef glUniform4fv
#undef glUniformMatrix4fv
#undef glUseProgram
#undef glVertexAttribPointer
#define TRACED(name, call, text, ...) Traced(__func__, name "(" text ")", call, __VA_ARGS__)
#define glBindBuffer(...)          TRACED("glBindBuffer", GL_ENTRY(BindBuffer), #__VA_ARGS__, __VA_ARGS__)
#define glBindTexture(...)         TRACED("glBindTexture", glBindTexture, #__VA_ARGS__, __VA_ARGS__)
#define glBufferData(...)          TRACED("glBufferData", GL_ENTRY(BufferData), #__VA_ARGS__, __VA_ARGS__)
#define glClear(...)               TRACED("glClear", glClear, #__VA_ARGS__, __VA_ARGS__)
#define glDepthMask(...)           TRACED("glDepthMask", glDepthMask, #__VA_ARGS__, __VA_ARGS__)
#define glDisable(...)             TRACED("glDisable", glDisable, #__VA_ARGS__, __VA_ARGS__)
#define glDrawArrays(...)          TRACED("glDrawArrays", glDrawArrays, #__VA_ARGS__, __VA_ARGS__)
#define glEnable(...)              TRACED("glEnable", glEnable, #__VA_ARGS__, __VA_ARGS__)
#define glGenBuffers(...)          TRACED("glGenBuffers", GL_ENTRY(GenBuffers), #__VA_ARGS__, __VA_ARGS__)
#define glUniform1f(...)           TRACED("glUniform1f", GL_ENTRY(Uniform1f), #__VA_ARGS__, __VA_ARGS__)
#define glUniform1i(...)           TRACED("glUniform1i", GL_ENTRY(Uniform1i), #__VA_ARGS__, __VA_ARGS__)
#define glUniform4fv(...)          TRACED("glUniform4fv", GL_ENTRY(Uniform4fv), #__VA_ARGS__, __VA_ARGS__)
#define glUniformMatrix4fv(...)    TRACED("glUniformMatrix4fv", GL_ENTRY(UniformMatrix4fv), #__VA_ARGS__, __VA_ARGS__)
#define glUseProgram(...)          TRACED("glUseProgram", GL_ENTRY(UseProgram), #__VA_ARGS__, __VA_ARGS__)
#define glVertexAttribPointer(...) TRACED("glVertexAttribPointer", GL_ENTRY(VertexAttribPointer), #__VA_ARGS__, __VA_ARGS__)
#define glViewport(...)            TRACED("glViewport", glViewport, #__VA_ARGS__, __VA_ARGS__)
// clang-format on

namespace classic {

// A better match than the classic program's own, which would end the lecture.
void Require(bool good, const std::string& what, auto&& otherwise) {
  if (!good) throw io::Failure(what + ": " + otherwise);
}

#include "classic/hud.h"

}  // namespace classic

}  // namespace lecture
