#include "render/gl/gl.h"

#include <algorithm>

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

}  // namespace

GlName::GlName(Kind kind) : kind_(kind) {
  switch (kind) {
    case Kind::Buffer: glGenBuffers(1, &name_); break;
    case Kind::VertexArray: glGenVertexArrays(1, &name_); break;
    case Kind::Texture: glGenTextures(1, &name_); break;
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
    case Kind::Framebuffer: glDeleteFramebuffers(1, &name_); break;
    case Kind::Query: glDeleteQueries(1, &name_); break;
    case Kind::Program: glDeleteProgram(name_); break;
  }
}

Texture::Texture(glm::ivec2 size, GLenum format, const void* texels, int samples)
    : size_(size), target_(samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D) {
  glBindTexture(target_, name_);
  if (samples > 1) {
    glTexImage2DMultisample(target_, samples, format, size.x, size.y, GL_TRUE);
    return;
  }
  const bool depth = format == GL_DEPTH_COMPONENT16 || format == GL_DEPTH_COMPONENT24 ||
                     format == GL_DEPTH_COMPONENT32F;
  const bool bgra = format == GL_BGRA;
  glTexImage2D(target_, 0, static_cast<GLint>(bgra ? GL_RGBA : format), size.x, size.y, 0,
               depth  ? GL_DEPTH_COMPONENT
               : bgra ? GL_BGRA
                      : GL_RGBA,
               format == GL_RGBA8 || bgra ? GL_UNSIGNED_BYTE : GL_FLOAT, texels);
  Set(GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  Set(GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  Set(GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Texture::Texture(const media::Image& image)
    : Texture({image.width, image.height}, GL_RGBA8, image.rgba.data()) {}

void Texture::Set(GLenum parameter, GLint value) const {
  glBindTexture(target_, name_);
  glTexParameteri(target_, parameter, value);
}

void Texture::Repeat() const {
  Set(GL_TEXTURE_WRAP_S, GL_REPEAT);
  Set(GL_TEXTURE_WRAP_T, GL_REPEAT);
}

void Texture::Mipmap(GLint filter, float anisotropy) const {
  Set(GL_TEXTURE_MIN_FILTER, filter);
  glGenerateMipmap(target_);
  if (anisotropy > 1 && GLEW_EXT_texture_filter_anisotropic) {
    float most = 1;
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
    glTexParameterf(target_, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(anisotropy, most));
  }
}

void Texture::Bias(float levels) const {
  glBindTexture(target_, name_);
  glTexParameterf(target_, GL_TEXTURE_LOD_BIAS, levels);
}

void Texture::Bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target_, name_);
  glActiveTexture(GL_TEXTURE0);
}

RenderTarget::RenderTarget(const Texture* colour, const Texture* depth)
    : size_(colour ? colour->Size() : depth->Size()) {
  glBindFramebuffer(GL_FRAMEBUFFER, name_);
  if (colour) glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, colour->Name(), 0);
  if (depth) glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth->Name(), 0);
  glDrawBuffer(colour ? GL_COLOR_ATTACHMENT0 : GL_NONE);
  glReadBuffer(colour ? GL_COLOR_ATTACHMENT0 : GL_NONE);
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
}

void Mesh::Draw(Stats& stats, int first, int count, GLenum mode) const {
  if (count == 0 || instanceCount_ == 0) return;
  glBindVertexArray(array_);
  if (indexed_) {
    glDrawElementsInstanced(mode, count, GL_UNSIGNED_INT, Offset(first * sizeof(GLuint)),
                            instanceCount_);
  } else {
    glDrawArraysInstanced(mode, first, count, instanceCount_);
  }
  ++stats.drawCalls;
  if (mode == GL_TRIANGLES) stats.triangles += count / 3 * instanceCount_;
  if (mode == GL_TRIANGLE_STRIP) stats.triangles += (count - 2) * instanceCount_;
}

void Mesh::Fill(GLuint buffer, std::span<const std::byte> bytes, GLenum usage) {
  glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
  glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

void DrawScreen() {
  Stats uncounted;
  Mesh().Draw(uncounted, 0, 6);
}

bool HasDepthBuffer() {
  GLint framebuffer = 0, type = GL_NONE;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER,
                                        framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT,
                                        GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
  return type != GL_NONE;
}

Wireframe::Wireframe() {
  glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
  glPolygonOffset(-1, -2);
  glEnable(GL_POLYGON_OFFSET_LINE);
}

Wireframe::~Wireframe() {
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  glDisable(GL_POLYGON_OFFSET_LINE);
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
