// OpenGL's objects as values that free themselves. All of them need a current context.
#pragma once
#include <GL/glew.h>

#include <cstddef>
#include <glm/vec2.hpp>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "media/image.h"
#include "platform/page.h"
#include "render/view.h"

namespace render {

// WebGL 2 is OpenGL ES 3.0. The renderer keeps to what that shares with OpenGL 3.3, but for the
// few places that ask this.
inline constexpr bool webGl = platform::inBrowser;
inline constexpr const char* glslVersion = webGl ? "#version 300 es" : "#version 330 core";

// Owns the name of one OpenGL object.
class GlName {
 public:
  enum class Kind { Buffer, VertexArray, Texture, Renderbuffer, Framebuffer, Query, Program };

  explicit GlName(Kind kind);
  GlName(GlName&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  GlName& operator=(GlName&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlName();

  operator GLuint() const { return name_; }

 private:
  Kind kind_;
  GLuint name_ = 0;
};

// A 2D texture. It starts out filtered linearly and clamped at its edges.
class Texture {
 public:
  // Texels are bytes for GL_RGBA8 and GL_BGRA, and floats for GL_RGBA32F. A depth format takes
  // none.
  Texture(glm::ivec2 size, GLenum format, const void* texels = nullptr);
  explicit Texture(const media::Image& image);  // v = 0 is the image's top row

  void Set(GLenum parameter, GLint value) const;
  void Repeat() const;
  void Mipmap(GLint filter = GL_LINEAR_MIPMAP_NEAREST, float anisotropy = 1) const;
  // Added to the mipmap level of every fetch, even of textureLod. In WebGL the shader must add it.
  void Bias(float levels) const;
  void Unfiltered() const;
  void Bind(int unit) const;

  GLuint Name() const { return name_; }
  glm::ivec2 Size() const { return size_; }

 private:
  GlName name_{GlName::Kind::Texture};
  glm::ivec2 size_;
};

// A framebuffer that draws into textures, either of which may be null.
class RenderTarget {
 public:
  RenderTarget(const Texture* colour, const Texture* depth);
  RenderTarget(glm::ivec2 size, int samples);  // multisampled: only a blit can read it

  void Bind() const;  // and sets the viewport to all of it
  GLuint Name() const { return name_; }

 private:
  GlName name_{GlName::Kind::Framebuffer};
  std::vector<GlName> renderbuffers_;
  glm::ivec2 size_;
};

// One member of a vertex struct. Integers reach the shader as floats from 0 (or -1) to 1.
struct Attribute {
  int components;
  GLenum type = GL_FLOAT;  // or GL_UNSIGNED_BYTE, GL_BYTE, GL_UNSIGNED_SHORT, GL_SHORT
};

// Vertices, and optionally indices and instances. Layouts list a struct's members in order, with
// no gaps. They take the shader's locations in turn: first the vertex's, then the instance's.
class Mesh {
 public:
  using Layout = std::initializer_list<Attribute>;

  explicit Mesh(Layout vertex = {}, Layout instance = {});

  template <class Vertex>
  void SetVertices(const std::vector<Vertex>& vertices, GLenum usage = GL_STATIC_DRAW) {
    Fill(vertices_, std::as_bytes(std::span(vertices)), usage);
    if (!indexed_) count_ = static_cast<int>(vertices.size());
  }
  template <class Instance>
  void SetInstances(const std::vector<Instance>& instances) {
    Fill(instances_, std::as_bytes(std::span(instances)), GL_STREAM_DRAW);
    instanceCount_ = static_cast<int>(instances.size());
  }
  void SetIndices(const std::vector<GLuint>& indices);

  // Draws all of it, or `count` indices (or vertices) from `first` on, once for each instance.
  void Draw(Stats& stats, GLenum mode = GL_TRIANGLES) const { Draw(stats, 0, count_, mode); }
  void Draw(Stats& stats, int first, int count, GLenum mode = GL_TRIANGLES) const;
  void DrawEdges(int first, int count) const;  // those triangles, as lines

 private:
  static void Fill(GLuint buffer, std::span<const std::byte> bytes, GLenum usage);

  GlName array_{GlName::Kind::VertexArray};
  GlName vertices_{GlName::Kind::Buffer}, instances_{GlName::Kind::Buffer};
  GlName indices_{GlName::Kind::Buffer};
  mutable std::optional<GlName> edges_;  // their indices, once they are wanted
  int count_ = 0, instanceCount_ = 1;
  bool indexed_ = false;
};

bool HasDepthBuffer();  // the framebuffer that is bound

// While one lives, other framebuffers may be bound. At its end, the present one is bound again.
class SavedFramebuffer {
 public:
  SavedFramebuffer();
  SavedFramebuffer(const SavedFramebuffer&) = delete;
  SavedFramebuffer& operator=(const SavedFramebuffer&) = delete;
  ~SavedFramebuffer();

 private:
  GLint name_ = 0;
  std::array<GLint, 4> viewport_{};
};

}  // namespace render
