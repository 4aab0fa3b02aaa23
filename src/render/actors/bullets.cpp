#include "render/actors/bullets.h"

#include <algorithm>

namespace render {

namespace {

constexpr int meridians = 10, parallels = 6;
constexpr double mergeMetres = 22;  // of flight, from the muzzle to the true path

}  // namespace

Bullets::Bullets(Shaders& shaders, const media::Library& library)
    : program_(shaders.Load("bullet.vert", "bullet.frag")),
      texture_(library.GetImage({"sprites/bullet.png"})),
      sphere_({{2}}, {{4}, {4}}) {
  texture_.Repeat();
  texture_.Mipmap();
  std::vector<glm::vec2> grid;  // longitude and latitude, from 0 to 1
  std::vector<GLuint> indices;
  for (int j = 0; j <= parallels; ++j) {
    for (int i = 0; i <= meridians; ++i) {
      const auto corner = static_cast<GLuint>(grid.size()), above = corner + meridians + 1;
      grid.emplace_back(1.0 * i / meridians, 1.0 * j / parallels);
      if (i == meridians || j == parallels) continue;
      indices.insert(indices.end(), {corner, corner + 1, above + 1, corner, above + 1, above});
    }
  }
  sphere_.SetVertices(grid);
  sphere_.SetIndices(indices);
}

void Bullets::Add(const Shot& shot, Vec3 muzzleOffset, const View& view, BillBoards& billBoards) {
  const media::WeaponArt& art = *shot.art;
  const double speed = glm::length(shot.velocity);
  const auto merged = [&](double age) { return std::min(age * speed / mergeMetres, 1.0); };
  const auto drawnAt = [&](double age) {
    return shot.position - shot.velocity * (shot.age - age) + muzzleOffset * (1 - merged(age));
  };
  const Vec3 head = drawnAt(shot.age), tail = drawnAt(std::max(shot.age - art.trail, 0.0));
  const double radius = shot.radius * (muzzleOffset == Vec3(0) ? 1 : 0.2 + 0.8 * merged(shot.age));
  const double pixel = glm::distance(head, view.camera.eye) / view.FocalLength();
  billBoards.AddStreak(tail, head, 0.8 * radius, {art.colour.rgb, 1});
  billBoards.AddGlare(head, std::max(3 * radius, 4 * pixel), {art.colour.rgb, 0.7});
  if (radius > pixel / 2 && view.Sees(head, radius)) {
    balls_.push_back({Vec4(head, radius), Vec4(art.colour.rgb, shot.age)});
  }
}

void Bullets::Draw(const Frame& frame) {
  program_.Use().Set("pattern", texture_, 0);
  sphere_.SetInstances(balls_);
  sphere_.Draw(frame.stats);
}

}  // namespace render
