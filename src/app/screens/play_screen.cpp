#include "app/screens/play_screen.h"

#include "campaign/journey/journey.h"
#include "game/avatar.h"
#include "replay/hash.h"
#include "ui/hud/panels.h"

namespace app {

// The end screen waits, so that the last blow is seen and a late click chooses nothing.
constexpr double endScreenDelay = 1.5;
constexpr double worthKeeping = 60;  // seconds of a game with no score

void PlayScreen::Enter() {
  stage.GetMatch().RecordIn(files_);
  keeper_.emplace(context_, stage, std::exchange(continued_, std::nullopt));
  decided_.reset();
  context_.menus.Open(Page::None);
  context_.menus.seed = stage.GetMatch().GetLevel().seed;
  Describe();
}

void PlayScreen::Leave() {
  keeper_->Store();
  stage.GetMatch().Finish();
}

void PlayScreen::Restart() {
  keeper_->Abandon();
  stage.GetMatch().Finish();
  stage.Restart();
  Enter();
}

void PlayScreen::Pause() {
  if (decided_) return context_.menus.Open(Page::End);
  keeper_->Save();
  Describe();
  context_.menus.Open(Page::Pause);
}

// A game that the lecture only looked at goes on as it was.
void PlayScreen::Resume(const World& world, replay::Recording past) {
  if (replay::Hash(world) == replay::Hash(stage.GetWorld()) &&
      past.changes == stage.GetMatch().GetRecording().changes) {
    return;
  }
  keeper_->Branch();
  stage.Resume(world, std::move(past));
  decided_.reset();
}

std::optional<ui::Request> PlayScreen::ReadFixedKeys(const platform::Input& input) {
  const bool left = (std::exchange(hadFocus_, input.focused) && !input.focused) || input.unplugged;
  const Page top = context_.menus.Top();
  const bool playing = top == Page::None;
  if (input.Pressed(profile::lectureKey) && (playing || top == Page::Pause || top == Page::End)) {
    return ui::Request{ui::Request::Kind::Lecture};
  }
  const bool retries = input.Pressed(profile::retryKey) &&
                       !ui::IsBound(context_.settings.value.bindings, profile::retryKey);
  if (retries && decided_ && (playing || top == Page::End))
    return ui::Request{ui::Request::Kind::Retry};
  if (playing && (input.Pressed(profile::pauseKey) || (left && stage.GetMatch().PersonPlays()))) {
    ReadControls(0, input);  // what came before the key in this frame still counts
    Pause();
    return ui::Request{};
  }
  return std::nullopt;
}

void PlayScreen::ReadControls(double seconds, const platform::Input& input) {
  const World& world = stage.GetWorld();
  stage.controls.assisted =
      input.byGamepad ? ui::AssistedAim(world, stage.controls.Newest()) : std::nullopt;
  stage.controls.Read(input, seconds, context_.settings.value,
                      static_cast<int>(world.level->avatar.weapons.size()),
                      ui::ScatterGunOf(world));
}

void PlayScreen::Advance(double seconds, const platform::Input& input) {
  const World& world = stage.GetWorld();
  const profile::Settings& settings = context_.settings.value;
  const bool playing = context_.menus.Top() == Page::None, person = stage.GetMatch().PersonPlays();
  const int weapons = static_cast<int>(world.level->avatar.weapons.size());
  ReadControls(seconds, playing ? input : platform::Input{});
  stage.hud.keys = context_.menus.NameKeys();
  if (person)
    stage.hud.help = context_.menus.KeysInBrief(weapons > 1, ui::ScatterGunOf(world).has_value());
  stage.Advance(seconds, [&](const World& ticked) {
    if (context_.audio) context_.audio->Hear(ticked, stage.GetArt());
    if (person && input.byGamepad && settings.rumble && !decided_)
      context_.window.Vibrate(ui::RumbleOf(ticked));
  });
  if (stage.AwaitsChoice()) {
    keeper_->Save();
    Describe();
    context_.menus.Open(Page::Cards);
  }
  if (world.outcome == Outcome::Running) return keeper_->SaveIfDue();

  if (!decided_) {
    Describe();
    context_.menus.result.record = keeper_->Store();
  }
  decided_ = decided_.value_or(0) + seconds;
  if (playing && decided_ > endScreenDelay) context_.menus.Open(Page::End);
}

void PlayScreen::Describe() {
  const World& world = stage.GetWorld();
  const level::Definition& level = stage.GetMatch().GetLevel();
  ui::Result& result = context_.menus.result;
  result = {
      .level = keeper_->Level(),
      .scoreName = keeper_->ScoreName(),
      .name = level.name,
      .ending = level.ending,
      .won = world.outcome == Outcome::Won,
      .score = static_cast<int>(std::min<std::int64_t>(world.score, profile::Scores::highest)),
      .staged = campaign::CurrentWave(world).stage != nullptr,
      .reached = ui::Whereabouts(world),
      .health = Avatar::Of(world).health,
      .par = level.waves.empty() ? level.hunt.par : 0,
      .atStake =
          stage.GetMatch().PersonPlays() && (world.score > 0 || stage.tally.seconds > worthKeeping),
      .saved = keeper_->IsSaved(),
      .tally = stage.tally};
  if (const campaign::Journey* journey = campaign::Journey::Of(world)) {
    for (const auto* card : journey->taken) result.cards.push_back(card->second);
    for (const auto* card : journey->offer) result.offer.push_back(card->second);
  }
}

}  // namespace app
