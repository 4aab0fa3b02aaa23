// What lasts from land to land: the cards that are taken and on offer, and the stones that are lit.
#pragma once
#include "campaign/scenario.h"

namespace campaign {

class Journey : public GameObject {
 public:
  using CardEntry = const Deck::value_type*;

  static constexpr std::size_t cardsOffered = 3;
  static constexpr double powerSeconds = 14;  // between two uses of what a jump sets off

  explicit Journey(World& world);

  // Null in a level with no cards and one land.
  static const Journey* Of(const World& world) {
    return Scenario::Of(world).HasJourney() ? FirstOf<Journey>(world) : nullptr;
  }

  std::string_view GetType() const override { return "journey"; }
  void ControlIt(World& world, double dt) override;
  void AnimateIt(World& world, double dt) override;
  void Fields(const FieldVisitor& visit) const override;

  // The offer stands until a command makes its choice. The world does not wait for that.
  void Offer(const World& world);

  // Takes the avatar to the next land.
  void Travel(World& world);

  bool HasPower() const { return perks.stomp > 0 || perks.decoy > 0; }

  Perks perks;
  std::vector<CardEntry> taken, offer;
  int stones = 0;
  double untilPower = 0;  // seconds

 private:
  void Take(World& world, CardEntry card);

  // powers.cpp: what the perks do that is no single creature's or bullet's business.
  void UsePower(World& world);
  void CatchBreath(World& world);
  void Answer(World& world, const Event& event) const;

  std::shared_ptr<const Scenario> first_;  // it owns the later lands, and the deck
  bool windSpent_ = false;
};

const Perks& PerksOf(const World& world);

// Every beast this near is `stunned` in the next tick, unless it is frozen.
void StunAround(World& world, Vec2 place, double metres);

}  // namespace campaign
