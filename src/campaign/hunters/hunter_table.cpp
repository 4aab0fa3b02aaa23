// The campaign's state table. The same machine runs it as runs the classic one.
#include "campaign/hunters/hunter.h"
#include "campaign/tunables.h"

namespace campaign {

namespace {

const Hunter& AsHunter(const Enemy& enemy) { return static_cast<const Hunter&>(enemy); }

template <auto member>
double Read(const Enemy& enemy) {
  return static_cast<double>(AsHunter(enemy).*member);
}

}  // namespace

StateTable HunterTable() {
  const Sense dead{"health is gone", [](const Enemy& e) { return e.health <= 0 ? 1.0 : 0.0; }};
  const Sense hurt{"hurt, not staggered lately", Read<&Hunter::hurt>};
  const Sense time{"time in state", Read<&Hunter::inState>};
  const Sense alert{"saw or heard", Read<&Hunter::alert>};
  const Sense watched{"watched", Read<&Hunter::watched>};
  const Sense unwatched{"unwatched", Read<&Hunter::unwatched>};
  const Sense nerve{"nerve left", Read<&Hunter::nerve>};
  const Sense spent{"nerve gone", [](const Enemy& e) { return AsHunter(e).nerve > 0 ? 0.0 : 1.0; }};
  const Sense last{"last of its wave", Read<&Hunter::last>};
  const Sense ready{"in range, clear line", Read<&Hunter::ready>};
  const Sense windUp{"wind-up",
                     [](const Enemy& e) { return e.inState / AsHunter(e).temperament->windUp; }};
  const Sense struck{"has struck", [](const Enemy& e) { return e.pose.phase >= 1 ? 1.0 : 0.0; }};
  static const std::vector<Row> rows = {
      {anyLiving, {{dead}}, dying},
      {anyLiving, {{hurt}}, pain},
      {pain, {{time, '>', staggerTime}}, escape},
      {prowl, {{alert, '>', reactionTime}}, chase},
      {chase, {{watched, '>', reactionTime}, {nerve}}, escape},
      {chase, {{ready}}, attack},
      {chase, {{spent}}, charge},
      {escape, {{spent}}, charge},
      {escape, {{last}}, charge},
      {escape, {{unwatched, '>', forgetTime}}, chase},
      {charge, {{ready}}, attack},
      {attack, {{struck}}, chase},
      {attack, {{watched, '>', reactionTime}, {windUp, '<', flinchShare}, {nerve}}, chase},
  };
  return rows;
}

}  // namespace campaign
