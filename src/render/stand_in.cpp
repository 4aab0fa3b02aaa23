#include "render/stand_in.h"

#include <algorithm>

StandIn::Buffers::Buffers(glm::ivec2 size, int samples)
    : colours(size, GL_RGBA8, nullptr, samples),
      depths(size, GL_DEPTH_COMPONENT24, nullptr, samples) {}

StandIn::StandIn(int samples) : samples_(samples) {
  for (const GLenum limit : {GL_MAX_COLOR_TEXTURE_SAMPLES, GL_MAX_DEPTH_TEXTURE_SAMPLES}) {
    GLint most = 1;
    glGetIntegerv(limit, &most);
    if (most < samples) samples_ = 1;
  }
}

Viewport StandIn::Begin(glm::ivec2 size, glm::ivec2 largestSize) {
  const glm::ivec2 held = drawn_ ? drawn_->colours.Size() : glm::ivec2(0);
  if (const glm::ivec2 needed = glm::max(held, largestSize); needed != held) {
    drawn_.emplace(needed, samples_);
    if (samples_ > 1) resolved_.emplace(needed, 1);
  }
  size_ = size;
  drawn_->target.Bind();
  return {0, 0, size.x, size.y};
}

const StandIn::Buffers& StandIn::Resolved(GLbitfield what) const {
  if (!resolved_) return *drawn_;
  const KeptFramebuffer screen;
  resolved_->target.Bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn_->target.Name());
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, what, GL_NEAREST);
  return *resolved_;
}

void StandIn::ShowColours(Viewport into) const {
  const KeptFramebuffer screen;
  const bool stretched = size_ != glm::ivec2(into.width, into.height);
  const glm::ivec2 end = stretched ? size_ - 1 : size_;  // the filter must not reach past the part
  glBindFramebuffer(GL_READ_FRAMEBUFFER, Resolved(GL_COLOR_BUFFER_BIT).target.Name());
  glBlitFramebuffer(0, 0, end.x, end.y, into.x, into.y, into.x + into.width, into.y + into.height,
                    GL_COLOR_BUFFER_BIT, stretched ? GL_LINEAR : GL_NEAREST);
}

void StandIn::ShowDepths(Viewport into, Shaders& shaders) const {
  const Texture& depths = Resolved(GL_DEPTH_BUFFER_BIT).depths;
  glViewport(into.x, into.y, into.width, into.height);
  const Program& program = shaders.Load("screen.vert", "depth.frag").Use();
  program.Set("depths", depths, 0).Set("part", Vec2(size_) / Vec2(depths.Size()));
  DrawScreen();
}
