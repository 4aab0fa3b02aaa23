// The weapon in the player's hands: it kicks, flashes, is raised when chosen, and sways on the
// move. Its model is 32 units to the metre, points along +x, and has its origin above the trigger.
#pragma once
#include <map>

#include "campaign/scenario.h"
#include "media/art.h"
#include "render/actors/billboards.h"

namespace render {

class HeldWeapon {
 public:
  HeldWeapon(Shaders& shaders, const Level& level, const media::Art& art,
             const media::Library& library);

  // Moves it for this frame, and adds its flash to `billBoards` and `lights`.
  void Hold(const media::WeaponArt& art, double reload, double secondsSinceShot, bool bob,
            const Frame& frame, BillBoards& billBoards, std::vector<Light>& lights);
  void Clear() { inHand_ = false; }

  void Draw(const Frame& frame, double sunlight) const;

  // From the eye to where the muzzle seems to be, if the player holds a weapon and owns this one.
  Vec3 MuzzleOffset(const media::WeaponArt& art) const;

 private:
  struct Gun {
    Mesh mesh;
    Texture skin;
    Vec3 muzzle;
  };

  static Gun Load(const media::WeaponArt& weapon, const media::Library& library);
  void Follow(const Frame& frame);

  const Program& program_;
  std::map<std::string, Gun> guns_;  // by model
  const Gun* gun_ = nullptr;
  bool inHand_ = false;
  glm::dmat4 toWorld_{1}, turn_{1};
  Vec3 muzzleOffset_{0};
  double heat_ = 0;  // 1 as it fires

  // Its motion so far.
  Camera lastCamera_;
  double lastSeconds_ = 0;
  double lowered_ = 0;  // 1 out of sight
  double walked_ = 0, pace_ = 0;
  Vec2 lag_{0};  // degrees by which it trails the turning view
};

}  // namespace render
