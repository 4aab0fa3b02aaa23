#include "render/gl/gpu_timer.h"

namespace render {

GpuTimer::Span::Span(GpuTimer& timer) {
  constexpr std::size_t mostPending = 6;  // nobody takes them while a menu or a lecture is open
  if (timer.pending_.size() == mostPending) timer.pending_.pop_front();
  glBeginQuery(GL_TIME_ELAPSED, timer.pending_.emplace_back(GlName::Kind::Query));
}

GpuTimer::Span::~Span() { glEndQuery(GL_TIME_ELAPSED); }

std::optional<double> GpuTimer::Take() {
  if (pending_.size() < 2) return std::nullopt;
  GLuint finished = 0;
  glGetQueryObjectuiv(pending_.front(), GL_QUERY_RESULT_AVAILABLE, &finished);
  if (!finished) return std::nullopt;
  GLuint nanoseconds = 0;  // enough for four seconds
  glGetQueryObjectuiv(pending_.front(), GL_QUERY_RESULT, &nanoseconds);
  pending_.pop_front();
  return static_cast<double>(nanoseconds) * 1e-9;
}

}  // namespace render
