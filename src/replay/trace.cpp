#include "replay/trace.h"

#include <array>
#include <nlohmann/json.hpp>

#include "campaign/events.h"
#include "game/avatar.h"
#include "game/enemy.h"
#include "io/text.h"
#include "replay/hash.h"

namespace replay {

namespace {

using TraceLine = nlohmann::ordered_json;

TraceLine Point(Vec3 point) { return {point.x, point.y, point.z}; }

TraceLine Describe(const Event& e) {
  using enum Event::Kind;
  switch (e.kind) {
    case Join: return {{"event", "join"}, {"id", e.id}, {"type", e.type}};
    case Leave: return {{"event", "leave"}, {"id", e.id}, {"type", e.type}};
    case Fire: return {{"event", "fire"}, {"id", e.id}, {"type", e.type}, {"weapon", e.name}};
    case State:
      return {{"event", "state"}, {"id", e.id},     {"from", e.from},
              {"to", e.to},       {"dist", e.dist}, {"angle", e.angle}};
    case Hit:
      return {{"event", "hit"},
              {"id", e.id},
              {"target", e.target},
              {"point", Point(e.point)},
              {"other", e.other}};
    case Hurt: return {{"event", "hurt"}, {"id", e.id}, {"type", e.type}, {"damage", e.amount}};
    case Kill:
      return {{"event", "kill"},
              {"id", e.id},
              {"kind", e.name},
              {"points", static_cast<int>(e.amount)},
              {"chain", campaign::DetailOfKill(e).chain},
              {"metres", e.dist * Enemy::metresPerAiUnit},
              {"blindside", campaign::DetailOfKill(e).blindside}};
    case Wave: return {{"event", "wave"}, {"number", static_cast<int>(e.amount)}};
    case Own: break;
  }
  if (campaign::Is<campaign::CardTaken>(e)) return {{"event", "card"}, {"name", e.name}};
  if (campaign::Is<campaign::LandEntered>(e)) return {{"event", "land"}, {"name", e.name}};
  if (campaign::Is<campaign::StoneLit>(e))
    return {{"event", "stone"}, {"number", static_cast<int>(e.amount)}};
  const auto* healed = campaign::DetailOf<campaign::Healed>(e);
  if (healed != nullptr && !healed->byPickup) return {{"event", "heal"}, {"health", e.amount}};
  if (healed != nullptr) return {{"event", "pickup"}, {"id", e.id}, {"health", e.amount}};
  return {{"event", "own"}, {"id", e.id}, {"type", e.type}, {"name", e.name}, {"amount", e.amount}};
}

void Print(std::ostream& out, const TraceLine& line) {
  out << line.dump(-1, ' ', false, TraceLine::error_handler_t::replace) << '\n';
}

void PrintCall(std::ostream& out, const World& world, const Call& call) {
  constexpr std::array phases = {"control", "interact", "animate"};
  if (call.done) return;
  TraceLine line = {{"tick", world.tick},
                    {"event", "call"},
                    {"phase", phases[static_cast<int>(call.phase)]},
                    {"id", call.object->id},
                    {"type", call.object->GetType()}};
  if (call.other != nullptr) line["other"] = call.other->id;
  Print(out, line);
}

}  // namespace

// Each event is printed right after the call that caused it.
Observer Tracer::Calls() {
  if (detail_ != TraceDetail::Calls) return {};
  return [this](const World& world, const Call& call) {
    PrintNewEvents(world);
    PrintCall(out_, world, call);
  };
}

void Tracer::Ticked(const Recording& /*game*/, const World& world) {
  if (TellsOfTicks()) PrintNewEvents(world);
  printed_ = 0;
}

void Tracer::PrintNewEvents(const World& world) {
  for (; printed_ < world.events.size(); ++printed_) {
    TraceLine line = {{"tick", world.tick}};
    line.update(Describe(world.events[printed_]));
    Print(out_, line);
  }
}

void Tracer::End(const World& world) const {
  if (detail_ == TraceDetail::None) return;
  constexpr std::array outcomes = {"running", "won", "lost"};
  const Avatar& avatar = Avatar::Of(world);
  Print(out_, {{"event", "end"},
               {"ticks", world.tick},
               {"outcome", outcomes[static_cast<int>(world.outcome)]},
               {"score", world.score},
               {"hash", io::Hex(Hash(world))},
               {"avatar",
                {{"position", Point(avatar.position)},
                 {"yaw", avatar.yaw},
                 {"pitch", avatar.command.Pitch()},
                 {"health", avatar.health}}}});
}

}  // namespace replay
