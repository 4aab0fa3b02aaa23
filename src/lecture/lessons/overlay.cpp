#include "lecture/lessons/overlay.h"

#include "formats/models/body.h"

namespace lecture {

const std::vector<OverlayKind>& OverlayKinds() {
  static const std::vector kinds = {
      cameraOverlay,   heightOverlay,     terrainOverlay,    skyOverlay,       morphOverlay,
      stateOverlay,    ballisticsOverlay, tunnellingOverlay, billboardOverlay, glOverlay,
      pipelineOverlay, textureOverlay,    curvesOverlay,     bonesOverlay};
  return kinds;
}

bool EnemyModel::Load(const Enemy* enemy) {
  const auto kind = enemy != nullptr ? art_.kinds.find(enemy->name) : art_.kinds.end();
  if (kind == art_.kinds.end()) return false;
  if (appearance != &kind->second) body = formats::LoadBody(kind->second, assets_);
  appearance = &kind->second;
  return true;
}

Shot& Subject::SplitRight(Shot& shot, double share) {
  Shot& part = shots.emplace_back(shot);
  part.area = shot.area.CutRight(shot.area.size.x * share - gutter / 2);
  shot.area.CutRight(gutter);
  return part;
}

Shot& Subject::SplitBelow(Shot& shot, double share) {
  Shot& part = shots.emplace_back(shot);
  part.area = shot.area.CutBottom(shot.area.size.y * share - gutter / 2);
  shot.area.CutBottom(gutter);
  return part;
}

render::View Subject::ViewOf(const Shot& shot) const {
  const render::Viewport viewport = desk.board.ViewportOf(shot.area);
  return classic != nullptr ? ClassicView::ViewOf(shot.camera, viewport)
                            : render::View(shot.camera, viewport);
}

std::optional<int> Overlay::Handles(const Desk& desk, Area area, std::span<const Vec2> places) {
  constexpr double reach = 24;
  if (!desk.input.Held(platform::Key::MouseLeft)) dragged_.reset();
  const auto away = [&](Vec2 place) { return distance(place, desk.Pointer()); };
  const auto nearest = std::ranges::min_element(places, {}, away);
  if (desk.Clicked(area) && away(*nearest) < reach)
    dragged_ = static_cast<int>(nearest - places.begin());
  for (const Vec2 place : places) desk.board.Disc(place, 8, Ink::ember);
  return dragged_;
}

const Enemy* Subject::ChosenEnemy() const {
  const Enemy* nearest = nullptr;
  for (const Enemy* enemy : world.All<Enemy>()) {
    if (enemy->id == selected) return enemy;
    if (nearest == nullptr || enemy->dist < nearest->dist) nearest = enemy;
  }
  return nearest;
}

Vec3 ModelToWorld(Vec3 vertex, const Figure& figure) {
  const Vec2 flat = Heading(figure.yaw) * vertex.x + Heading(figure.yaw + 90) * vertex.y;
  return figure.feet + Vec3(flat, vertex.z) * figure.height;
}

void DrawFrustum(Sketch& sketch, const render::View& eye, double depth) {
  const Camera& camera = eye.camera;
  const BillBoard::Axes axes = BillBoard::Facing(camera);
  const Vec3 centre = camera.eye + Unit(camera.lookAt - camera.eye) * depth;
  const Vec3 right = axes.right * depth / eye.projection[0][0];
  const Vec3 up = axes.up * depth / eye.projection[1][1];
  for (const Vec3 corner : {right + up, up - right, -right - up, right - up})
    sketch.Line(camera.eye, centre + corner, Ink::ice, 2);
  sketch.Outline(centre, right, up, Ink::ice, 2);
}

}  // namespace lecture
