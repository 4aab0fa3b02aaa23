// One game or scene under study: its transport, its picture, and the panels and code around that.
#pragma once
#include "lecture/lecture.h"
#include "lecture/picture.h"
#include "lecture/source_book.h"

namespace lecture {

// Throws Failure if the scene names an overlay, a rule or a function that does not exist.
void CheckScene(const level::Scene& scene, const SourceBook& book, const std::string& file);

class Lesson {
 public:
  Lesson(const LectureContext& context, const SourceBook& book, replay::Recording opening, int tick,
         render::Renderer* lent);
  ~Lesson();

  // Acts on the input, and moves the game on.
  void Advance(const platform::Input& input, double seconds);

  // Lays out the picture, the panel and the code in this area.
  void Draw(const Desk& desk, Area body);

  const level::Definition& GetLevel() const { return *opening_.level; }

  std::optional<Transport> transport;  // always there; a reset makes them anew
  std::optional<Picture> picture;

 private:
  enum class Page { Scene, Objects, Rules };
  enum class CodeSize { Normal, Large, Hidden };

  void Reset();
  bool ShowsCall() const { return transport->inCalls && page_ == Page::Objects; }
  std::pair<Excerpt, std::string> Code();
  void DrawPage(const Desk& desk, Area area, const Subject& subject);

  const LectureContext& context_;
  const SourceBook& book_;
  replay::Recording opening_;
  int openingTick_;
  level::Scene scene_;
  std::unique_ptr<render::Renderer> ownRenderer_;
  render::Renderer* renderer_;

  Page page_ = Page::Scene;
  CodeSize codeSize_ = CodeSize::Normal;
  std::size_t codeIndex_ = 0;
  std::string shaderError_;
  Step followed_;         // the step whose object was last selected
  Id revealed_ = nobody;  // the object that the list last scrolled to
};

}  // namespace lecture
