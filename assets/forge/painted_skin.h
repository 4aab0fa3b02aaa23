// Unrolls a sculpture's parts on one picture, and paints them.
#pragma once
#include "media/image.h"
#include "namespaces.h"
#include "sculpture.h"

class PaintedSkin {
 public:
  static constexpr int size = 512;

  explicit PaintedSkin(const Sculpture& sculpture);

  // Where a point of a part's chart lies in the picture, in whole texels.
  Vec2 Texel(int part, Vec2 chart) const;

  Image colour;
  Image glow;  // white where the skin shines by itself

 private:
  struct Patch {
    Vec2 metres;
    std::vector<double> ringShares;  // how far along it each ring lies, from 0 to 1
    int sides;
    double detail = 1;
    Vec2 corner{0}, extent{0};  // in texels
  };

  bool Pack(double texelsPerMetre);
  void PaintPart(const Sculpture& sculpture, int index);

  std::vector<Patch> patches_;
};
