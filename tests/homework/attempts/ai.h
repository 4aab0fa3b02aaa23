// Attempts at `ai`. choice.h tells how they are used.

void Enemy::Perceive(const World& world, double) {
  const Avatar& avatar = Avatar::Of(world);
  Vec3 away = Mistake("measured from the origin") ? position : position - avatar.position;
  if (!Mistake("the height counted")) away.z = 0;
  dist = Mistake("in metres") ? length(away) : length(away) / 10;
  if (Mistake("the distance squared")) dist *= dist;
  if (Mistake("toward the avatar")) away = -away;
  const double looking = Mistake("its own heading") ? yaw : avatar.yaw;
  const double turn = glm::degrees(std::atan2(away.y, away.x)) - looking;
  angle = Mistake("the long way round") ? turn : std::remainder(turn, 360);
  if (!Mistake("a signed angle")) angle = std::abs(angle);
  if (Mistake("in radians")) angle = glm::radians(angle);
  if (Way("by the dot product")) {
    angle = glm::degrees(std::acos(std::clamp(dot(Unit(Vec2(away)), Heading(looking)), -1.0, 1.0)));
  }
}

std::optional<int> FirstMatch(StateTable table, const Enemy& enemy, const Rules& rules) {
  std::vector<int> matches;
  for (int n = 0; n < std::ssize(table); ++n) {
    const Row& row = table[n];
    const bool living = enemy.state != &dying || Mistake("the dying match too");
    const bool any = &row.from == &anyLiving && living && !Mistake("anyLiving ignored");
    const bool own =
        Way("states told by name") ? row.from.name == enemy.state->name : &row.from == enemy.state;
    if (!own && !any && !Mistake("the state ignored")) continue;
    std::size_t held = 0;
    for (const Condition& condition : row.when) held += condition.Holds(enemy, rules);
    if (Mistake("or for and") ? held > 0 : held == row.when.size()) {
      matches.push_back(n);
    } else if (Mistake("given up at the first row that fails")) {
      break;
    }
  }
  if (matches.empty()) return Mistake("row 0 for none") ? std::optional(0) : std::nullopt;
  if (Mistake("counted from 1")) return matches[0] + 1;
  return Mistake("the last match") ? matches.back() : matches[0];
}

StateTable ClassicTable() {
  const Sense dist{"dist", [](const Enemy& e) { return e.dist; }};
  const Sense angle{"angle", [](const Enemy& e) { return e.angle; }};
  const Sense dead{"dead", [](const Enemy& e) { return e.health <= 0 ? 1.0 : 0.0; }};
  static std::vector<Row> rows;
  if (!rows.empty()) return rows;

  if (Way("a row of death for each state")) {
    for (const State* state : {&dontCare, &escape, &chase, &attack}) {
      rows.push_back({*state, {{dead}}, dying});
    }
  } else if (!Mistake("death last")) {
    rows.push_back({anyLiving, {{dead}}, dying});
  }
  const Condition inRange{dist, '<', &Rules::attackDist}, glare{angle, '<', &Rules::glareAngle};
  if (Mistake("the attack before the glare")) rows.push_back({chase, {inRange}, attack});
  if (Way("exclusive rows, in any order")) {
    rows.push_back({chase, {inRange, {angle, '>', &Rules::glareAngle}}, attack});
  }
  if (Mistake("a glare stops an attack")) rows.push_back({attack, {glare}, escape});
  if (!Mistake("an attack never ends")) {
    rows.push_back({attack, {{dist, '>', &Rules::attackDist}}, chase});
  }
  if (Mistake("a stare turns a chase")) {
    rows.push_back({chase, {{angle, '<', &Rules::stareAngle}}, escape});
  }
  rows.push_back({chase, {glare}, escape});
  rows.push_back({chase, {inRange}, attack});
  const auto safe = Mistake("safe once unnoticed") ? &Rules::noticeDist : &Rules::safeDist;
  rows.push_back({escape, {{dist, '>', safe}}, dontCare});
  Condition noticed{dist, '<', &Rules::noticeDist};
  if (Mistake("a number for a rule")) noticed.threshold = [](const Rules&) { return 4.0; };
  if (Mistake("noticed from any distance")) noticed = {dist};
  const auto away = Mistake("no gap between the angles") ? &Rules::stareAngle : &Rules::awayAngle;
  rows.push_back({dontCare, {noticed, {angle, '>', away}}, chase});
  rows.push_back({dontCare, {noticed, {angle, '<', &Rules::stareAngle}}, escape});
  rows.push_back({anyLiving, {{dead}}, dying});
  return rows;
}
