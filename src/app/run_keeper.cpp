#include "app/run_keeper.h"

#include "app/level_cards.h"
#include "campaign/journey/journey.h"
#include "platform/system.h"
#include "ui/hud/panels.h"

namespace app {

constexpr double saveSeconds = 10;

static std::int64_t NewRunId() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

RunKeeper::RunKeeper(ScreenContext& context, const Stage& stage,
                     const std::optional<profile::Run>& continued)
    : context_(context), stage_(stage), savedAt_(stage.GetWorld().tick) {
  const Match& match = stage.GetMatch();
  const level::Definition& level = match.GetLevel();
  card_ = CardId(context.menus.levels, match.GetSetup().level, context.assets);
  const bool ranked =
      !card_.empty() && match.PersonPlays() && match.GetSetup().overrides.heightmap.empty();
  run_ = continued.value_or(
      profile::Run{.id = NewRunId(), .level = RunLevel(card_), .ranked = ranked});
  run_.name = level.name, run_.seed = level.seed, run_.difficulty = level.difficulty;
  if (match.PersonPlays() && campaign::Journey::Of(stage.GetWorld()) != nullptr &&
      !platform::DataFolder().empty())
    save_.emplace(platform::DataFolder(), run_.id).Prepare(stage_.GetMatch());
}

std::string RunKeeper::ScoreName() const {
  return profile::ScoreName(card_, !campaign::Scenario::Of(stage_.GetWorld()).stages.empty());
}

void RunKeeper::Note() {
  const World& world = stage_.GetWorld();
  if (!stage_.GetMatch().PersonPlays() || world.tick == 0 || (card_.empty() && !save_)) return;
  run_.score = world.score;
  run_.outcome = world.outcome;
  run_.reached = ui::Whereabouts(world);
  run_.cause = world.outcome == Outcome::Lost ? stage_.tally.epitaph.cause : "";
  run_.cards.clear();
  if (const campaign::Journey* journey = campaign::Journey::Of(world)) {
    for (const auto* card : journey->taken) run_.cards.push_back(card->second.title);
  }
  if (run_.score > 0 || run_.outcome != Outcome::Running || save_) context_.history.Record(run_);
}

// A failure is told once, until a save works again.
void RunKeeper::Write(bool wait) {
  if (!save_ || stage_.GetWorld().outcome != Outcome::Running) return;
  const bool first = std::exchange(savedAt_, stage_.GetWorld().tick) == 0;
  try {
    save_->Save(stage_.GetMatch());
    if (wait || failing_) save_->Finish();
    failing_ = false;
    if (wait || first) Note();
  } catch (const io::Failure& failure) {
    if (!std::exchange(failing_, true))
      context_.Report(failure.what() + std::string(". The last save is as it was."));
  }
}

void RunKeeper::Save() { Write(true); }

void RunKeeper::SaveIfDue() {
  const World& world = stage_.GetWorld();
  if (world.tick - savedAt_ >= saveSeconds * world.rules.tickRate) Write(false);
}

bool RunKeeper::Store() {
  if (decided_) return false;
  decided_ = stage_.GetWorld().outcome != Outcome::Running;
  const bool best =
      run_.ranked && context_.scores.Record(ScoreName(), run_.difficulty, stage_.GetWorld().score);
  if (save_ && decided_) save_->Remove();
  save_ && !decided_ ? Save() : Note();
  return best;
}

void RunKeeper::Abandon() {
  if (save_) std::exchange(save_, std::nullopt)->Remove();
  Store();
}

void RunKeeper::Branch() {
  Store();
  run_.id = NewRunId();
  run_.ranked = decided_ = failing_ = false;
  savedAt_ = 0;
  if (save_) save_.emplace(platform::DataFolder(), run_.id).Prepare(stage_.GetMatch());
}

}  // namespace app
