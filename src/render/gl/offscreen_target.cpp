#include "render/gl/offscreen_target.h"

#include <algorithm>

namespace render {

OffscreenTarget::Buffers::Buffers(glm::ivec2 size, GLenum format)
    : colours(size, format), depths(size, GL_DEPTH_COMPONENT32F) {}

OffscreenTarget::OffscreenTarget(int samples) : samples_(samples) {
  GLint most = 1;
  glGetIntegerv(GL_MAX_SAMPLES, &most);
  if (most < samples) samples_ = 1;
}

Viewport OffscreenTarget::Begin(glm::ivec2 size) {
  const glm::ivec2 held = buffers_ ? buffers_->colours.Size() : glm::ivec2(0);
  if (const glm::ivec2 needed = glm::max(held, size); needed != held) {
    // Mesa stretches twice as fast from BGRA, provided that the window has no depth buffer.
    buffers_.emplace(needed, samples_ > 1 || webGl ? GL_RGBA8 : GL_BGRA);
    if (samples_ > 1) multisampled_.emplace(needed, samples_);
  }
  size_ = size;
  (multisampled_ ? *multisampled_ : buffers_->target).Bind();
  return {0, 0, size.x, size.y};
}

const OffscreenTarget::Buffers& OffscreenTarget::Resolved(GLbitfield what) const {
  if (!multisampled_) return *buffers_;
  const SavedFramebuffer screen;
  buffers_->target.Bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_->Name());
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, what, GL_NEAREST);
  return *buffers_;
}

void OffscreenTarget::Show(Viewport into, const Program& program, const Texture& picture) const {
  // When it stretches, the filter must not reach past the part. Mesa would also slow down there.
  const Vec2 inset(size_ == glm::ivec2(into.width, into.height) ? 0 : 0.5), whole = picture.Size();
  glViewport(into.x, into.y, into.width, into.height);
  program.Use().Set("picture", picture, 0);
  program.Set("margin", Vec4(inset / whole, 1.0 - (Vec2(size_) - inset) / whole)).DrawScreen();
}

void OffscreenTarget::ShowColours(Viewport into, Shaders& shaders) const {
  Show(into, shaders.Load("screen.vert", "stretch.frag"), Resolved(GL_COLOR_BUFFER_BIT).colours);
}

void OffscreenTarget::ShowDepths(Viewport into, Shaders& shaders) const {
  Show(into, shaders.Load("screen.vert", "depth.frag"), Resolved(GL_DEPTH_BUFFER_BIT).depths);
}

}  // namespace render
