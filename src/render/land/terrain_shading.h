// The shape of the land as the light sees it: the ground continued beyond the map's edge, with the
// shadows of its hills, its hollows and its woods worked out once on a coarse grid.
#pragma once
#include <span>
#include <vector>

#include "campaign/scenario.h"
#include "media/look.h"

namespace render {

class TerrainShading {
 public:
  struct Sample {
    float height = 0;
    float shadowTop = 0;  // hills keep the sun from everything below this z
    float rise = 0;       // above the mean height around it; negative in a hollow
    float woods = 0;      // 0 in the open, about 1 in a dense forest
  };

  TerrainShading(const campaign::Scenario& level, const media::Look& levelLook,
                 std::span<const campaign::Prop> props);

  // HeightField::Height on the map. Beyond it, hills that rise to hide the end of the world.
  double Height(Vec2 place) const;
  Vec3 Normal(Vec2 place, double reach) const;
  Sample At(Vec2 place) const;

  // The side of a map's cell, halved or doubled until it is just at least `metres`. A grid of such
  // steps from Snap's result meets the map's own samples.
  Vec2 Step(Vec2 metres) const;
  Vec2 Snap(Vec2 place, Vec2 step) const;

  const media::Look& look;
  const Vec3 towardSun = look.TowardSun();
  const Vec2 cell;     // of the map
  const Vec2 zone;     // half the size of the rectangle that a player can see from close by
  const double water;  // the z of lakes; far below everything if there are none
  double lowland = campaign::farthest,
         highland = 0;  // roughly the lowest and highest z in the zone

  // The grid, row by row from the south-west.
  Vec2 origin, spacing;
  glm::ivec2 count;
  std::vector<Sample> samples;

 private:
  void CastShadows();
  void BlurRiseAndWoods(int axis);

  const HeightField& ground_;
};

}  // namespace render
