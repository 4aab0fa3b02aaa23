// Lines and labels at places in the world, drawn over one 3D view and never hidden by it.
#pragma once
#include <optional>
#include <vector>

#include "engine/collision.h"
#include "lecture/panels/board.h"
#include "render/view.h"

namespace lecture {

class Sketch {
 public:
  Sketch(Board& onBoard, const render::View& ofView, Area inArea);
  ~Sketch();  // draws the labels, above all lines
  Sketch(const Sketch&) = delete;
  Sketch& operator=(const Sketch&) = delete;

  std::optional<Vec2> Project(Vec3 point) const;  // nothing for a point behind the camera
  double RadiusOf(const Sphere& sphere) const;    // in points
  Ray RayThrough(Vec2 place) const;

  void Line(std::span<const Vec3> points, Ink ink, double width = 2.5);
  void Line(Vec3 from, Vec3 to, Ink ink, double width = 2.5);
  void Outline(Vec3 centre, Vec3 right, Vec3 up, Ink ink, double width);  // by its half-sides
  void Dashed(Vec3 from, Vec3 to, Ink ink);
  void Arrow(Vec3 from, Vec3 to, Ink ink);
  void Dot(Vec3 point, Ink ink, double radius = 5);
  void Ring(Vec3 point, Ink ink, double radius = 5);

  // Beside the point, toward `side` if there is room, and clear of the labels before it.
  void Label(Vec3 point, std::string text, Ink ink = Ink::bone, Vec2 side = {0, -1});
  void Label(Area plate, std::string text, Ink ink);

  Board& board;
  const render::View view;
  const Area area;

 private:
  struct Placed {
    Area plate;
    std::string text;
    Ink ink;
  };

  double Depth(Vec3 point) const { return -(view.worldToEye * Vec4(point, 1)).z; }

  std::vector<Placed> labels_;
};

}  // namespace lecture
