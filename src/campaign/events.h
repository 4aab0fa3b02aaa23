// What the campaign adds to the core's events, in their `detail`.
#pragma once
#include "engine/world.h"

namespace campaign {

// Of an Own event: the avatar gained `amount` of health at `point`, from the pickup `id` or so.
struct Healed {
  bool byPickup = true;
};

// Of Own events: the card `name` was taken, stone number `amount` lit, the land `name` entered.
struct CardTaken {};
struct StoneLit {};
struct LandEntered {};

inline void Tell(World& world, const GameObject& teller, std::any detail,
                 std::string_view name = {}, double amount = 0) {
  world.events.push_back({.kind = Event::Kind::Own,
                          .id = teller.id,
                          .type = teller.GetType(),
                          .point = teller.position,
                          .name = name,
                          .amount = amount,
                          .detail = std::move(detail)});
}

// Gives the avatar as much of this health as it lacks.
void Heal(World& world, const GameObject& healer, double health);

// Of a Kill.
struct KillDetail {
  int chain = 1;           // kills in a row, with this one
  bool blindside = false;  // it was frozen
};

// Of a beast's Hurt.
struct Wounded {
  double share;  // of the damage that got through: below 1 the shot did little
};

// Of the avatar's Hurt, unless a bullet caused it.
enum class Harm { Strike, Charge, Burn, Sink, Cold };
struct Blow {
  Harm harm;
  std::string_view kind;  // of the creature, if there was one
};

// Null if the event has another detail, or none.
template <class Detail>
const Detail* DetailOf(const Event& event) {
  return std::any_cast<Detail>(&event.detail);
}

template <class Detail>
bool Is(const Event& event) {
  return DetailOf<Detail>(event) != nullptr;
}

inline KillDetail DetailOfKill(const Event& kill) {
  return Is<KillDetail>(kill) ? *DetailOf<KillDetail>(kill) : KillDetail();
}

inline bool IsBlindside(const Event& event) { return DetailOfKill(event).blindside; }

}  // namespace campaign
