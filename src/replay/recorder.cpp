#include "replay/recorder.h"

#include "replay/hash.h"

namespace replay {

static bool SameTicks(const Recording& one, const Recording& other, int first, int last) {
  return first > last ||
         (std::equal(one.commands.begin() + (first - 1), one.commands.begin() + last,
                     other.commands.begin() + (first - 1)) &&
          std::ranges::equal(one.ChangesIn(first, last), other.ChangesIn(first, last)));
}

static void CopyNewTicks(const Recording& from, int last, Recording& to) {
  std::ranges::copy(from.ChangesIn(to.End() + 1, last), std::back_inserter(to.changes));
  to.hashes.insert(from.hashes.lower_bound(to.End()), from.hashes.upper_bound(last));
  to.commands.insert(to.commands.end(), from.commands.begin() + to.End(),
                     from.commands.begin() + last);
}

void Recorder::Ticked(const Recording& game, const World& world) {
  if (!HashIsDue(world)) return;
  Write(game, world, checked_ + 1);
  checked_ = world.tick;
}

void Recorder::Save(const Recording& game, const World& now) {
  checked_ = 0;
  Write(game, now, 1);
}

void Recorder::Write(const Recording& game, const World& now, int firstUnchecked) {
  const int last = game.decided.value_or(game.End());
  if (last == 0) return files_.NoteUnplayed(game.level);
  if (!writer_ || !SameTicks(game, written_, firstUnchecked, std::min(last, written_.End()))) {
    writer_.reset();
    written_ = {.level = game.level};
  }
  if (last < written_.End()) return;

  CopyNewTicks(game, last, written_);
  if (now.tick == last && !written_.hashes.contains(last)) written_.hashes[last] = Hash(now);
  if (writer_) {
    writer_->Append(written_);
  } else {
    writer_ = files_.Open(written_);
  }
}

}  // namespace replay
