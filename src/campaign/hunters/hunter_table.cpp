// The campaign's state table. The same machine runs it as runs the classic one.
#include "campaign/hunters/hunter.h"
#include "campaign/tunables.h"

namespace campaign {

static const Hunter& AsHunter(const Enemy& enemy) { return static_cast<const Hunter&>(enemy); }

StateTable HunterTable() {
  const Sense hurt{"hurt, not staggered lately", ReadSense<Hunter, &Hunter::hurt>};
  const Sense time{"time in state", ReadSense<Hunter, &Hunter::inState>};
  const Sense alert{"saw or heard", ReadSense<Hunter, &Hunter::alert>};
  const Sense watched{"watched", ReadSense<Hunter, &Hunter::watched>};
  const Sense unwatched{"unwatched", ReadSense<Hunter, &Hunter::unwatched>};
  const Sense nerve{"nerve left", ReadSense<Hunter, &Hunter::nerve>};
  const Sense spent{"nerve gone", [](const Enemy& e) { return AsHunter(e).nerve > 0 ? 0.0 : 1.0; }};
  const Sense last{"last of its wave", ReadSense<Hunter, &Hunter::last>};
  const Sense ready{"in range, clear line", ReadSense<Hunter, &Hunter::ready>};
  const Sense windUp{"wind-up",
                     [](const Enemy& e) { return e.inState / AsHunter(e).temperament->windUp; }};
  const Sense struck{"has struck", [](const Enemy& e) { return e.pose.phase >= 1 ? 1.0 : 0.0; }};
  static const std::vector<Row> rows = {
      {anyLiving, {{healthIsGone}}, dying},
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
