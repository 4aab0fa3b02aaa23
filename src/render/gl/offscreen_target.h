// An off-screen target, for a scene that is drawn smaller, multisampled or for its depths, and then
// copied to the screen.
#pragma once
#include <optional>

#include "render/gl/shaders.h"

namespace render {

class OffscreenTarget {
 public:
  explicit OffscreenTarget(int samples);

  // Binds it, and returns the part to draw in. It is made anew only when it must grow.
  Viewport Begin(glm::ivec2 size);

  // Lets it be made smaller: clearing all of it is several times as fast as clearing a part.
  void Release() { buffers_.reset(); }

  // Each stretches that part over a viewport of the framebuffer that is then bound.
  void ShowColours(Viewport into, Shaders& shaders) const;
  void ShowDepths(Viewport into, Shaders& shaders) const;

  // Only for one that is not multisampled.
  const Texture& Colours() const { return buffers_->colours; }

 private:
  struct Buffers {
    Buffers(glm::ivec2 size, GLenum format);

    Texture colours, depths;
    RenderTarget target{&colours, &depths};
  };

  const Buffers& Resolved(GLbitfield what) const;
  void Show(Viewport into, const Program& program, const Texture& picture) const;

  int samples_;
  glm::ivec2 size_{0};
  std::optional<Buffers> buffers_;
  std::optional<RenderTarget> multisampled_;  // which is resolved into them
};

}  // namespace render
