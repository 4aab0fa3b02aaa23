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
  if (tracedShot->calls->size() <= tracedShot->callsRun || !source.starts_with("glDraw"))
    call(arguments...);
}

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
#define glBindBuffer(...)          TRACED("glBindBuffer", __glewBindBuffer, #__VA_ARGS__, __VA_ARGS__)
#define glBindTexture(...)         TRACED("glBindTexture", glBindTexture, #__VA_ARGS__, __VA_ARGS__)
#define glBufferData(...)          TRACED("glBufferData", __glewBufferData, #__VA_ARGS__, __VA_ARGS__)
#define glClear(...)               TRACED("glClear", glClear, #__VA_ARGS__, __VA_ARGS__)
#define glDepthMask(...)           TRACED("glDepthMask", glDepthMask, #__VA_ARGS__, __VA_ARGS__)
#define glDisable(...)             TRACED("glDisable", glDisable, #__VA_ARGS__, __VA_ARGS__)
#define glDrawArrays(...)          TRACED("glDrawArrays", glDrawArrays, #__VA_ARGS__, __VA_ARGS__)
#define glEnable(...)              TRACED("glEnable", glEnable, #__VA_ARGS__, __VA_ARGS__)
#define glGenBuffers(...)          TRACED("glGenBuffers", __glewGenBuffers, #__VA_ARGS__, __VA_ARGS__)
#define glUniform1f(...)           TRACED("glUniform1f", __glewUniform1f, #__VA_ARGS__, __VA_ARGS__)
#define glUniform1i(...)           TRACED("glUniform1i", __glewUniform1i, #__VA_ARGS__, __VA_ARGS__)
#define glUniform4fv(...)          TRACED("glUniform4fv", __glewUniform4fv, #__VA_ARGS__, __VA_ARGS__)
#define glUniformMatrix4fv(...)    TRACED("glUniformMatrix4fv", __glewUniformMatrix4fv, #__VA_ARGS__, __VA_ARGS__)
#define glUseProgram(...)          TRACED("glUseProgram", __glewUseProgram, #__VA_ARGS__, __VA_ARGS__)
#define glVertexAttribPointer(...) TRACED("glVertexAttribPointer", __glewVertexAttribPointer, #__VA_ARGS__, __VA_ARGS__)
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
