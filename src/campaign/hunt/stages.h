// Arrivals by pressure. Each stage keeps so many creatures on the field until its goal is met, and
// the game is won when the last is.
#pragma once
#include "campaign/scenario.h"

namespace campaign {

class Stages : public GameObject {
 public:
  std::string_view GetType() const override { return "stages"; }
  void ControlIt(World& world, double dt) override;
  void AnimateIt(World& world, double dt) override;
  void Fields(const FieldVisitor& visit) const override;

  int current = 0;
  int round = 0;        // times that an endless hunt's last stage has come again
  double clock = 0;     // seconds since it began
  double progress = 0;  // toward its goal

 private:
  void BringPack(World& world, const HuntStage& stage);
  void Count(World& world, const HuntStage& stage, double dt);
  void Kindle(World& world, const HuntStage& stage, double blindsides);
  void Finish(World& world, const HuntStage& stage);

  double sinceArrival_ = 0;
  int packs_ = 0;  // of this stage so far
};

}  // namespace campaign
