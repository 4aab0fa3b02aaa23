#include "replay/hash.h"

#include <bit>

#include "campaign/tunables.h"

namespace replay {

namespace {

class FieldHash {
 public:
  void Add(const Field& field) {
    std::visit([this](const auto& value) { Mix(value); }, field);
  }

  std::uint64_t Value() const { return hash_; }

 private:
  void Mix(std::uint64_t bits) {
    hash_ = (hash_ ^ bits) * 0x9e3779b97f4a7c15;
    hash_ ^= hash_ >> 29;
  }
  void Mix(bool truth) { Mix(static_cast<std::uint64_t>(truth)); }
  void Mix(std::int64_t whole) { Mix(static_cast<std::uint64_t>(whole)); }
  void Mix(double number) { Mix(std::bit_cast<std::uint64_t>(number)); }
  void Mix(Vec3 vector) {
    for (int axis = 0; axis < 3; ++axis) Mix(vector[axis]);
  }
  void Mix(std::string_view text) {
    for (const char letter : text) Mix(std::uint64_t{static_cast<unsigned char>(letter)});
  }

  std::uint64_t hash_ = 1;
};

}  // namespace

// Stored replays hold these hashes, so the values and their order are fixed. A new rule needs no
// place here: whatever it does shows in the objects' fields.
std::uint64_t Hash(const World& world) {
  FieldHash hash;
  hash.Add(world.tick);
  hash.Add(world.score);
  hash.Add(static_cast<int>(world.outcome));
  const Rules& r = world.rules;
  for (const double rule :
       {r.tickRate, r.gravity, r.swept, r.muzzleScale, r.noticeDist, r.safeDist, r.attackDist,
        r.stareAngle, r.awayAngle, r.glareAngle, campaign::gazeAngle(r), campaign::reactionTime(r),
        campaign::forgetTime(r), campaign::staggerTime(r), campaign::flinchShare(r)}) {
    hash.Add(rule);
  }
  for (const auto& object : world.objects) {
    hash.Add(object->id);
    object->Fields([&](std::string_view /*name*/, const Field& field) { hash.Add(field); });
  }
  return hash.Value();
}

}  // namespace replay
