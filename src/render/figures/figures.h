// Draws enemies and pickups. All figures of one model and level of detail take one draw call.
#pragma once
#include <deque>

#include "media/art.h"
#include "render/actors/billboards.h"
#include "render/figures/figure_model.h"
#include "render/figures/styled_figure.h"

class HeightField;

namespace render {

class Figures {
 public:
  Figures(Shaders& shaders, const media::Look& look, std::vector<FigureShape> shapes,
          const HeightField& ground, const media::Library& library, const Preset& preset);

  // Its halos go to `billBoards`. `sunlight` runs from 0, in the shade, to 1.
  void Add(const StyledFigure& figure, double sunlight, const Frame& frame, BillBoards& billBoards);
  void Clear();

  void Draw(const Frame& frame);
  void DrawCasters(const Frame& frame);      // into a shadow map
  void DrawFlatShadows(const Frame& frame);  // over the finished ground

 private:
  struct Programs {
    const Program *skinned = nullptr, *caster = nullptr, *flattened = nullptr;
  };

  Programs LoadPrograms(const std::string& defines);
  double LodBias() const;
  FigureModel& Upload(FigureShape shape);
  FigureModel& ModelFor(const media::Appearance& appearance);

  // Draws each figure at the level that `choose` gives it; past the last, not at all.
  template <class Choose>
  void DrawLevels(const Frame& frame, const Program* Programs::*first, const Program& others,
                  Choose choose);

  const HeightField& ground_;
  const media::Library& library_;
  float anisotropy_;
  Vec2 shadowRun_;  // where the shadow of a point 1 m up falls
  Shaders& shaders_;
  const Program& distant_;
  Programs solid_, cutOut_;  // `discard` is slow, so only a model with holes gets the second
  std::deque<FigureModel> models_;
  bool firstFrame_ = true;
};

}  // namespace render
