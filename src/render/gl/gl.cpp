#include "render/gl/gl.h"

#include <algorithm>
#include <numeric>

namespace render {

namespace {

int SizeOf(const Attribute& attribute) {
  const bool byte = attribute.type == GL_BYTE || attribute.type == GL_UNSIGNED_BYTE;
  return attribute.components * (attribute.type == GL_FLOAT ? 4 : byte ? 1 : 2);
}

// OpenGL takes an offset into a buffer in the guise of a pointer.
const void* Offset(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

void Describe(GLuint buffer, Mesh::Layout layout, GLuint location, GLuint divisor) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  int stride = 0;
  for (const Attribute& attribute : layout) stride += SizeOf(attribute);
  int offset = 0;
  for (const Attribute& attribute : layout) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, attribute.components, attribute.type, GL_TRUE, stride,
                          Offset(offset));
    glVertexAttribDivisor(location++, divisor);
    offset += SizeOf(attribute);
  }
}

// If one triangle needs clipping, Mesa's time goes as the square of the length of its run.
void DrawInRuns(int first, int count) {
  constexpr int longest = 384;
  std::vector<GLint> firsts, counts;
  for (int done = 0; done < count; done += longest) {
    firsts.push_back(first + done);
    counts.push_back(std::min(longest, count - done));
  }
  glMultiDrawArrays(GL_TRIANGLES, firsts.data(), counts.data(), static_cast<int>(firsts.size()));
}

}  // namespace

GlName::GlName(Kind kind) : kind_(kind) {
  switch (kind) {
    case Kind::Buffer: glGenBuffers(1, &name_); break;
    case Kind::VertexArray: glGenVertexArrays(1, &name_); break;
    case Kind::Texture: glGenTextures(1, &name_); break;
    case Kind::Renderbuffer: glGenRenderbuffers(1, &name_); break;
    case Kind::Framebuffer: glGenFramebuffers(1, &name_); break;
    case Kind::Query: glGenQueries(1, &name_); break;
    case Kind::Program: name_ = glCreateProgram(); break;
  }
}

GlName::~GlName() {
  if (name_ == 0) return;
  switch (kind_) {
    case Kind::Buffer: glDeleteBuffers(1, &name_); break;
    case Kind::VertexArray: glDeleteVertexArrays(1, &name_); break;
    case Kind::Texture: glDeleteTextures(1, &name_); break;
    case Kind::Renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case Kind::Framebuffer: glDeleteFramebuffers(1, &name_); break;
    case Kind::Query: glDeleteQueries(1, &name_); break;
    case Kind::Program: glDeleteProgram(name_); break;
  }
}

Texture::Texture(glm::ivec2 size, GLenum format, const void* texels) : size_(size) {
  const auto define = [&](GLenum inner, GLenum channels, GLenum type) {
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(inner), size.x, size.y, 0, channels, type,
                 texels);
  };
  glBindTexture(GL_TEXTURE_2D, name_);
  switch (format) {
    case GL_DEPTH_COMPONENT16:
    case GL_DEPTH_COMPONENT24: define(format, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT); break;
    case GL_DEPTH_COMPONENT32F: define(format, GL_DEPTH_COMPONENT, GL_FLOAT); break;
    case GL_RGBA32F: define(format, GL_RGBA, GL_FLOAT); break;
    case GL_BGRA: define(GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE); break;
    default: define(format, GL_RGBA, GL_UNSIGNED_BYTE);
  }
  Set(GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  Set(GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  Set(GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  // WebGL reads floats as black if it is asked to filter them.
  if (format == GL_DEPTH_COMPONENT32F || (webGl && format == GL_RGBA32F)) Unfiltered();
}

Texture::Texture(const media::Image& image)
    : Texture({image.width, image.height}, GL_RGBA8, image.rgba.data()) {}

void Texture::Set(GLenum parameter, GLint value) const {
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexParameteri(GL_TEXTURE_2D, parameter, value);
}

void Texture::Repeat() const {
  Set(GL_TEXTURE_WRAP_S, GL_REPEAT);
  Set(GL_TEXTURE_WRAP_T, GL_REPEAT);
}

void Texture::Mipmap(GLint filter, float anisotropy) const {
  Set(GL_TEXTURE_MIN_FILTER, filter);
  glGenerateMipmap(GL_TEXTURE_2D);
  if (anisotropy > 1 && GLEW_EXT_texture_filter_anisotropic) {
    float most = 1;
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(anisotropy, most));
  }
}

void Texture::Unfiltered() const {
  Set(GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  Set(GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void Texture::Bias(float levels) const {
  if (webGl) return;
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, levels);
}

void Texture::Bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, name_);
  glActiveTexture(GL_TEXTURE0);
}

RenderTarget::RenderTarget(const Texture* colour, const Texture* depth)
    : size_(colour ? colour->Size() : depth->Size()) {
  glBindFramebuffer(GL_FRAMEBUFFER, name_);
  for (const auto& [texture, point] :
       {std::pair(colour, GL_COLOR_ATTACHMENT0), {depth, GL_DEPTH_ATTACHMENT}}) {
    if (texture) glFramebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, texture->Name(), 0);
  }
  const GLenum drawn = colour ? GL_COLOR_ATTACHMENT0 : GL_NONE;
  glDrawBuffers(1, &drawn);
  glReadBuffer(drawn);
}

RenderTarget::RenderTarget(glm::ivec2 size, int samples) : size_(size) {
  glBindFramebuffer(GL_FRAMEBUFFER, name_);
  for (const auto& [format, point] :
       {std::pair(GL_RGBA8, GL_COLOR_ATTACHMENT0), {GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT}}) {
    const GlName& buffer = renderbuffers_.emplace_back(GlName::Kind::Renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer);
  }
}

void RenderTarget::Bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, name_);
  glViewport(0, 0, size_.x, size_.y);
}

Mesh::Mesh(Layout vertex, Layout instance) {
  glBindVertexArray(array_);
  Describe(vertices_, vertex, 0, 0);
  Describe(instances_, instance, static_cast<GLuint>(vertex.size()), 1);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
}

void Mesh::SetIndices(const std::vector<GLuint>& indices) {
  Fill(indices_, std::as_bytes(std::span(indices)), GL_STATIC_DRAW);
  count_ = static_cast<int>(indices.size());
  indexed_ = true;
  edges_.reset();
}

void Mesh::Draw(Stats& stats, int first, int count, GLenum mode) const {
  if (count == 0 || instanceCount_ == 0) return;
  glBindVertexArray(array_);
  if (indexed_) {
    glDrawElementsInstanced(mode, count, GL_UNSIGNED_INT, Offset(first * sizeof(GLuint)),
                            instanceCount_);
  } else if (!webGl && mode == GL_TRIANGLES && instanceCount_ == 1) {
    DrawInRuns(first, count);
  } else {
    glDrawArraysInstanced(mode, first, count, instanceCount_);
  }
  ++stats.drawCalls;
  if (mode == GL_TRIANGLES) stats.triangles += count / 3 * instanceCount_;
  if (mode == GL_TRIANGLE_STRIP) stats.triangles += (count - 2) * instanceCount_;
}

// WebGL has no glPolygonMode. Each corner of a triangle starts one line.
void Mesh::DrawEdges(int first, int count) const {
  glBindVertexArray(array_);
  if (!edges_ || !indexed_) {
    std::vector<GLuint> corners(count_), ends;
    std::iota(corners.begin(), corners.end(), 0);
    const auto bytes = static_cast<GLsizeiptr>(count_ * sizeof(GLuint));
    if (indexed_) glGetBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 0, bytes, corners.data());
    for (int i = 0; i < count_; ++i)
      ends.insert(ends.end(), {corners[i], corners[i % 3 == 2 ? i - 2 : i + 1]});
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, edges_.emplace(GlName::Kind::Buffer));
    Fill(*edges_, std::as_bytes(std::span(ends)), GL_STATIC_DRAW);
  }
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, *edges_);
  glDrawElements(GL_LINES, 2 * count, GL_UNSIGNED_INT, Offset(2 * sizeof(GLuint) * first));
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
}

void Mesh::Fill(GLuint buffer, std::span<const std::byte> bytes, GLenum usage) {
  glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
  glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

bool HasDepthBuffer() {
  if (webGl) return false;  // the canvas has none, and a question would wait for the frame so far
  GLint framebuffer = 0, type = GL_NONE;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER,
                                        framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT,
                                        GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
  return type != GL_NONE;
}

SavedFramebuffer::SavedFramebuffer() {
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name_);
  glGetIntegerv(GL_VIEWPORT, viewport_.data());
}

SavedFramebuffer::~SavedFramebuffer() {
  glBindFramebuffer(GL_FRAMEBUFFER, name_);
  glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
}

}  // namespace render
