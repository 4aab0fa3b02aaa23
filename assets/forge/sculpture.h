// Modelling by lofts: every part of a body is a profile drawn through a row of rings. The same code
// builds every keyframe, so all of them have the same vertices and triangles.
#pragma once
#include <array>
#include <deque>
#include <vector>

#include "media/colour.h"
#include "namespaces.h"

// A closed outline, anticlockwise. Its x is scaled by a ring's depth and its y by the width.
using Profile = std::vector<Vec2>;

// A regular polygon with its first corner on x, or `turn` degrees on from there.
Profile Polygon(int sides, double turn = 0);

// A star with its first point on x. Its notches lie at this share of the radius.
Profile Star(int points, double notch);

// A square with its corners cut off by this share of the half-width.
Profile Bevelled(double bevel = 0.35);

// What a part is made of, which decides how its skin is painted. A membrane is lit from
// within, but keeps some shading and gets no halo.
enum class Finish {
  Hide,
  Ivory,
  Feather,
  Horn,
  Stone,
  Metal,
  Wood,
  Cloth,
  Leather,
  Membrane,
  Glow
};

// One with no width closes the loft in a point.
struct Ring {
  Vec3 centre;
  double width, depth;  // from the centre to the surface
  Colour colour;
};

// A line of paint of changing width, sprayed on the faces that can be seen from `view`.
struct Stroke {
  struct Dab {
    Vec3 point;
    double radius;
  };

  Vec3 view;
  Colour colour;
  std::vector<Dab> dabs;
  double glow = 0;
};

struct Part {
  // The chart is the loft unrolled: x goes round it in sides, and y along it in rings.
  struct Triangle {
    std::array<int, 3> vertex;
    std::array<Vec2, 3> chart;
  };

  Part& Paint(Stroke stroke);

  Finish finish;
  int sides;
  std::vector<Ring> rings;
  std::vector<Vec3> vertices;
  std::vector<Triangle> triangles;  // anticlockwise, seen from outside
  std::vector<Stroke> strokes;
};

struct Sculpture {
  // The first ring's width lies along `across`, and later rings twist as little as they can.
  Part& Loft(Finish finish, const Profile& profile, Vec3 across, std::vector<Ring> rings);

  // A claw, a tooth or a tine.
  Part& Spike(Finish finish, Vec3 root, Vec3 tip, double radius, Colour rootColour,
              Colour tipColour);

  // A glowing octahedron that reaches from `centre` by `reach` each way.
  Part& Gem(Vec3 centre, Vec3 reach, double radius, Colour colour);

  std::deque<Part> parts;
};

Colour Blend(Colour from, Colour to, double share);
