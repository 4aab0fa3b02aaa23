// Horizon culling: what the hills hide. Along each bearing it marches outward, and keeps the
// steepest line of sight that the land has blocked so far.
#pragma once
#include <array>
#include <bitset>

#include "render/land/terrain_shading.h"

namespace render {

class Horizon {
 public:
  explicit Horizon(const TerrainShading& shading);

  void SetEye(Vec3 eye);

  // True only if land that is nearer than the box covers all of it, with a margin.
  bool Hides(Vec3 low, Vec3 high);

  // A slope under which land fills the view, with a margin, between two bearings in degrees.
  double Skyline(double from, double to);

 private:
  static constexpr int bearings = 192, rings = 58;
  using Slopes = std::array<float, rings>;

  // A ring's centre follows the eye in steps, so that its heights serve for many frames.
  struct Ring {
    double range = 0;
    Vec2 centre{campaign::farthest};
    std::array<float, bearings> heights{};  // less the mesh's sag
    std::bitset<bearings> known;
  };

  double SlopeTo(Ring& ring, int bearing);
  const Slopes& Along(int bearing);

  const TerrainShading& shading_;
  Vec3 eye_{0};
  std::array<Vec2, bearings> ways_{};
  std::array<Ring, rings> rings_;
  std::array<Slopes, bearings> slopes_{};
  std::bitset<bearings> marched_;
};

}  // namespace render
