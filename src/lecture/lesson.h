// One game or scene under study: its transport, its picture, and the panels and code around that.
#pragma once
#include "lecture/lecture.h"
#include "lecture/picture.h"
#include "lecture/source_book.h"

// Throws Failure if the scene names an overlay, a rule or a function that does not exist.
void CheckScene(const Scene& scene, const SourceBook& book, const std::string& file);

class Lesson {
 public:
  Lesson(const Hall& hall, const SourceBook& book, Recording opening, int tick, Renderer* lent);
  ~Lesson();

  // Acts on the input, and moves the game on.
  void Advance(const Input& input, double seconds);

  // Lays out the picture, the panel and the code in this area.
  void Draw(const Desk& desk, Area body);

  const Definition& Shown() const { return *opening_.level; }

  std::optional<Transport> transport;  // always there; a reset makes them anew
  std::optional<Picture> picture;

 private:
  enum class Page { Scene, Objects, Rules };
  enum class CodeSize { Normal, Large, Hidden };

  void Reset();
  bool ShowsCall() const { return transport->inCalls && page_ == Page::Objects; }
  std::pair<Excerpt, std::string> Code();
  void DrawPage(const Desk& desk, Area area, const Subject& subject);

  const Hall& hall_;
  const SourceBook& book_;
  Recording opening_;
  int openingTick_;
  Scene scene_;
  std::unique_ptr<Renderer> ownRenderer_;
  Renderer* renderer_;

  Page page_ = Page::Scene;
  CodeSize codeSize_ = CodeSize::Normal;
  std::size_t codeIndex_ = 0;
  std::string shaderError_;
  Step followed_;         // the step whose object was last selected
  Id revealed_ = nobody;  // the object that the list last scrolled to
};
