#include "render/actors/held_weapon.h"

#include <cmath>

#include "render/actors/rigid_mesh.h"

namespace render {

namespace {

constexpr double gunFieldOfView = 54;        // its own, whatever the player's is
constexpr Vec3 gunSag{0.03, -0.035, -0.04};  // a heavy weapon is carried lower
constexpr Vec3 gunRest{0.35, -0.21, -0.16};  // ahead of, left of and above the eye
constexpr double gunDistanceScale = 2;  // all is drawn this much farther, clear of the near plane
constexpr double flashSeconds = 0.06, raiseRate = 12;
constexpr double paceLength = 2.2, briskPace = 5.5;  // metres, and metres a second

// The axes of something that faces this way: ahead, left and up.
glm::dmat4 Basis(Vec3 ahead, Vec3 up, Vec3 origin) {
  const Vec3 left = Unit(glm::cross(up, ahead));
  return {Vec4(ahead, 0), Vec4(left, 0), Vec4(glm::cross(ahead, left), 0), Vec4(origin, 1)};
}

}  // namespace

HeldWeapon::HeldWeapon(Shaders& shaders, const Level& level, const media::Art& art,
                       const media::Library& library)
    : program_(shaders.Load("weapon.vert", "weapon.frag")) {
  for (const std::string& name : level.avatar.weapons) {
    const media::WeaponArt& weapon = art.weapons.at(name);
    if (!weapon.model.text.empty()) guns_.try_emplace(weapon.model.text, Load(weapon, library));
  }
}

HeldWeapon::Gun HeldWeapon::Load(const media::WeaponArt& weapon, const media::Library& library) {
  const media::LoadedBody body =
      library.GetBody({.model = weapon.model, .heightMap = weapon.heightMap}, media::Fit::AsMade);
  const std::vector<RigidVertex> vertices = RigidVertices(body.model);
  Vec3 low(campaign::farthest), high(-campaign::farthest);  // of its foremost vertices
  for (const RigidVertex& vertex : vertices) {
    const Vec3 position = vertex.position;
    if (position.x < high.x) continue;
    if (position.x > high.x) low = high = position;
    low = glm::min(low, position);
    high = glm::max(high, position);
  }
  Gun gun{Mesh({{3}, {3}, {2}}), Texture(body.skin), (low + high) / 2.0};
  gun.mesh.SetVertices(vertices);
  return gun;
}

// The canvas is not told how the player moves, so that is read from the camera.
void HeldWeapon::Follow(const Frame& frame) {
  const Camera camera = frame.view.camera, last = std::exchange(lastCamera_, camera);
  const double dt = frame.seconds - std::exchange(lastSeconds_, frame.seconds);
  constexpr double longestFrame = 0.25, easeRate = 9, lagShare = 0.12, mostLag = 2.5;
  if (dt < 0 || dt > longestFrame) lowered_ = 0;
  if (dt <= 0 || dt > longestFrame) return;
  const double ease = 1 - std::exp(-easeRate * dt);
  const double step = glm::length(Vec2(camera.eye - last.eye));
  const Vec3 ahead = camera.lookAt - camera.eye, before = last.lookAt - last.eye;
  const Vec2 turned(WrapAngle(Bearing(ahead) - Bearing(before)),
                    Elevation(ahead) - Elevation(before));
  walked_ += step;
  pace_ = glm::mix(pace_, std::min(step / dt / briskPace, 1.6), ease);
  lag_ = glm::clamp((lag_ - turned * lagShare) * (1 - ease), -mostLag, mostLag);
  lowered_ *= std::exp(-raiseRate * dt);
}

void HeldWeapon::Hold(const media::WeaponArt& art, double reload, double secondsSinceShot, bool bob,
                      const Frame& frame, BillBoards& billBoards, std::vector<Light>& lights) {
  const auto found = guns_.find(art.model.text);
  inHand_ = found != guns_.end();
  if (!inHand_) return;
  if (gun_ != nullptr && gun_ != &found->second) lowered_ = 1;
  if (secondsSinceShot < flashSeconds) lowered_ = 0;  // it may be fired as it is drawn
  gun_ = &found->second;
  Follow(frame);

  // The kick peaks at once and dies away; a slower weapon is heavier, and kicks harder.
  const double weight = std::sqrt(std::min(reload, 1.5)), t = secondsSinceShot / (0.07 * weight);
  const double kick = weight * t * std::exp(1 - t);
  const double stride = 180 * walked_ / paceLength, sway = bob ? pace_ : 0;
  const Vec2 lag = bob ? lag_ : Vec2(0);
  const Vec3 place = gunRest + gunSag * weight +
                     Vec3(-0.06 * kick, 0.007 * sway * Sin(stride),
                          0.004 * sway * Cos(2 * stride) - 0.16 * lowered_);
  const glm::dmat4 hold = Basis(Direction(2.5 + lag.x, 2 + lag.y + 6 * kick - 30 * lowered_),
                                Vec3(0, 0.03 - 0.08 * kick, 1), place);

  const Camera& camera = frame.view.camera;
  glm::dmat4 head = Basis(Unit(camera.lookAt - camera.eye), camera.up, camera.eye);
  turn_ = head * hold;
  const auto spread = [](double degrees) { return Sin(degrees / 2) / Cos(degrees / 2); };
  const double widen = gunDistanceScale * spread(camera.fieldOfView) / spread(gunFieldOfView);
  for (int axis = 0; axis < 3; ++axis) head[axis] *= axis == 0 ? gunDistanceScale : widen;
  toWorld_ = head * hold;
  const auto ahead = [&](double metres) {
    return Vec3(toWorld_ * Vec4(gun_->muzzle + Vec3(metres, 0, 0), 1));
  };
  muzzleOffset_ = ahead(0) - camera.eye;

  heat_ = std::max(1 - secondsSinceShot / flashSeconds, 0.0);
  if (heat_ == 0) return;
  const double size = widen * weight * (0.1 + 0.08 * heat_);
  const Vec4 colour(art.colour.rgb, heat_), core(art.colour.rgb, 2 * heat_);
  lights.push_back({ahead(0.5), 6, 0.6 * heat_});
  billBoards.AddGlare(ahead(0.03), 1.5 * size, colour);
  billBoards.AddStreak(ahead(0.6), ahead(0.02), 0.35 * size, core);
  for (int petal = 0; petal < 3; ++petal) {
    const Vec3 out =
        turn_ * Vec4(0, Heading(120 * petal + 7000 * (frame.seconds - secondsSinceShot)), 0);
    billBoards.AddStreak(ahead(0.08) + out * size * 1.5, ahead(0.02), 0.16 * size, core);
  }
}

Vec3 HeldWeapon::MuzzleOffset(const media::WeaponArt& art) const {
  return inHand_ && guns_.contains(art.model.text) ? muzzleOffset_ : Vec3(0);
}

// It takes the nearest sliver of the depth range, so that it never pokes into a rock.
void HeldWeapon::Draw(const Frame& frame, double sunlight) const {
  if (!inHand_) return;
  glDepthRange(0, 0.01);
  program_.Use()
      .Set("toClip", frame.view.viewProjection * toWorld_)
      .Set("turn", turn_)
      .Set("sunlight", sunlight)
      .Set("skin", gun_->skin, 0);
  gun_->mesh.Draw(frame.stats);
  glDepthRange(0, 1);
}

}  // namespace render
