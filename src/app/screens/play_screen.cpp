#include "app/screens/play_screen.h"

#include "app/level_cards.h"
#include "campaign/signals.h"
#include "replay/hash.h"

namespace app {

// The end screen waits, so that the last blow is seen and a late click chooses nothing.
constexpr double endScreenDelay = 1.5;

void PlayScreen::Enter() {
  Match& match = stage.GetMatch();
  match.RecordIn(files_);
  card_ = CardId(context_.menus.levels, match.GetSetup().level, context_.assets);
  ranked_ = !card_.empty() && match.PersonPlays() && match.GetSetup().overrides.heightmap.empty();
  decided_.reset();
  context_.menus.Open(Page::None);
  const bool choice = stage.GetWorld().level->avatar.weapons.size() > 1;
  if (match.PersonPlays())
    stage.hud.help =
        context_.menus.KeysInBrief(choice, ui::ScatterGunOf(stage.GetWorld()).has_value());
  context_.menus.seed = match.GetLevel().seed;
}

void PlayScreen::Leave() {
  RecordScore();
  stage.GetMatch().Finish();
}

void PlayScreen::Restart() {
  Leave();
  stage.Restart();
  Enter();
}

// A game that the lecture only looked at goes on as it was.
void PlayScreen::Resume(const World& world, replay::Recording past) {
  if (replay::Hash(world) == replay::Hash(stage.GetWorld()) &&
      past.changes == stage.GetMatch().GetRecording().changes) {
    return;
  }
  RecordScore();
  stage.Resume(world, std::move(past));
  decided_.reset();
}

std::optional<ui::Request> PlayScreen::ReadFixedKeys(const platform::Input& input) {
  const bool lostFocus = std::exchange(hadFocus_, input.focused) && !input.focused;
  const Page top = context_.menus.Top();
  const bool playing = top == Page::None;
  if (input.Pressed(profile::lectureKey) && (playing || top == Page::Pause || top == Page::End)) {
    return ui::Request{ui::Request::Kind::Lecture};
  }
  if (input.Pressed(profile::retryKey) && decided_ && (playing || top == Page::End)) {
    return ui::Request{ui::Request::Kind::Retry};
  }
  if (playing &&
      (input.Pressed(profile::pauseKey) || (lostFocus && stage.GetMatch().PersonPlays()))) {
    context_.menus.Open(decided_ ? Page::End : Page::Pause);
    return ui::Request{};
  }
  return std::nullopt;
}

void PlayScreen::Advance(double seconds, const platform::Input& input) {
  const World& world = stage.GetWorld();
  const bool playing = context_.menus.Top() == Page::None;
  stage.controls.Read(playing ? input : platform::Input{}, seconds, context_.settings.value,
                      static_cast<int>(world.level->avatar.weapons.size()),
                      ui::ScatterGunOf(world));
  if (campaign::Scenario::Of(world).hunt.coach) stage.hud.keys = context_.menus.NameKeys();
  stage.Advance(seconds, [&](const World& ticked) {
    if (context_.audio) context_.audio->Hear(ticked, stage.GetArt());
  });
  if (world.outcome == Outcome::Running) return;

  if (!decided_) RecordResult();
  decided_ = decided_.value_or(0) + seconds;
  if (playing && decided_ > endScreenDelay) context_.menus.Open(Page::End);
}

void PlayScreen::RecordResult() {
  const World& world = stage.GetWorld();
  const level::Definition& level = stage.GetMatch().GetLevel();
  context_.menus.result = {
      .level = card_,
      .scoreName = ScoreName(),
      .name = level.name,
      .ending = level.ending,
      .won = world.outcome == Outcome::Won,
      .record = RecordScore(),
      .score = static_cast<int>(std::min<std::int64_t>(world.score, profile::Scores::highest)),
      .staged = campaign::CurrentWave(world).stage != nullptr,
      .wave = campaign::CurrentWave(world).number,
      .waveCount = campaign::CurrentWave(world).count,
      .tally = stage.tally};
}

std::string PlayScreen::ScoreName() const {
  return profile::ScoreName(card_, !campaign::Scenario::Of(stage.GetWorld()).stages.empty());
}

// A game counts once: when it is decided, or else as it stands when the player leaves it.
bool PlayScreen::RecordScore() {
  if (!std::exchange(ranked_, false)) return false;
  return context_.scores.Record(ScoreName(), stage.GetMatch().GetLevel().difficulty,
                                stage.GetWorld().score);
}

}  // namespace app
