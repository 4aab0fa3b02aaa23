#include "ui/menus/epitaph.h"

#include "campaign/hunt/beast.h"

namespace ui {

static std::string WithArticle(std::string_view kind) {
  if (kind.empty()) return "Something";
  const bool vowel = std::string_view("aeiouAEIOU").find(kind.front()) != std::string_view::npos;
  return (vowel ? "An " : "A ") + std::string(kind);
}

Epitaph Epitaph::Of(const World& world, const Event& hurt) {
  using enum campaign::Harm;
  if (const auto* blow = campaign::DetailOf<campaign::Blow>(hurt)) {
    const std::string who = WithArticle(blow->kind);
    switch (blow->harm) {
      case Strike:
        return {who + " reared up unseen, and struck.", "Turn round as it rears, and it freezes."};
      case Charge: return {who + " ran you down.", "They charge if you stare, or let them thaw."};
      case Burn: return {who + " burnt you with its eye.", "Look at it only when it rears."};
      case Sink: return {"The ground swallowed you.", "Keep moving while you lure them."};
      case Cold: return {"The cold took you.", "Only blindsides warm you: lure them sooner."};
    }
  }
  if (hurt.other == world.player) return {"Your own blast killed you.", "Fire from farther off."};
  const Enemy* shooter = world.Find<Enemy>(hurt.other);
  const std::string who = WithArticle(shooter != nullptr ? shooter->name : "");
  if (dynamic_cast<const campaign::Beast*>(shooter) != nullptr) {
    return {who + " shot you.", "Turn as it draws breath, or step aside."};
  }
  return {who + " brought you down.", "Face it, or step aside as it attacks."};
}

}  // namespace ui
