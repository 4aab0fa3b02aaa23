#include "app/match.h"

#include <iostream>

#include "game/avatar.h"
#include "io/files.h"

namespace app {

static std::optional<replay::Recording> ReplayOf(const GameSetup& setup,
                                                 const std::filesystem::path& assets,
                                                 const io::Feedback& feedback) {
  if (setup.replay.empty()) return std::nullopt;
  return replay::ReadReplay(io::ToPath(setup.replay), assets, feedback);
}

Match::Match(GameSetup setup, const std::filesystem::path& assets, replay::TraceDetail trace,
             const io::Feedback& feedback)
    : setup_(std::move(setup)),
      replay_(ReplayOf(setup_, assets, feedback)),
      recording_{.level = replay_ ? replay_->level
                                  : std::make_shared<level::Definition>(level::LoadLevel(
                                        setup_.level, assets, setup_.overrides, feedback))},
      world_(recording_.level->NewWorld()),
      tracer_(std::cout, trace) {
  if (replay_) check_ = std::make_unique<replay::HashCheck>(*replay_, setup_.replay);
  StartBot();
}

void Match::StartBot() {
  if (setup_.bot) bot_.emplace(*setup_.bot, GetLevel().seed, setup_.tactic);
}

void Match::RecordIn(replay::RecordingFiles& files) {
  if (!files.Wanted()) return;
  files.Prepare(recording_.level);
  recorder_ = std::make_unique<replay::Recorder>(files);
}

const Command& Match::LastCommand() const { return Avatar::Of(world_).command; }

bool Match::Over() const {
  return (setup_.ticks && world_.tick >= *setup_.ticks) ||
         (replay_ && world_.tick >= replay_->End());
}

void Match::Tick(const Command& person, replay::TickObserver* observer) {
  Command command = bot_ ? bot_->Decide(world_) : person;
  command.fire |= world_.tick == 0 && GetLevel().scene.fire;
  if (replay_ && world_.tick < replay_->End()) command = replay_->commands[world_.tick];
  if (decided_) return replay::Runner(replay_ ? *replay_ : recording_).Tick(world_, command);

  if (replay_) {
    std::ranges::copy(replay_->ChangesAt(world_.tick + 1), std::back_inserter(recording_.changes));
  }
  recording_.commands.push_back(command);
  replay::Runner(recording_, {&tracer_, observer, recorder_.get(), check_.get()}).Tick(world_);
  recording_.Note(world_);
  if (recording_.decided) decided_ = world_;
}

void Match::Tick() {
  Command idle = LastCommand();
  idle.fire = false;  // a scene's shot is fired once
  Tick(idle);
}

void Match::Finish() {
  tracer_.End(Last());
  SaveBranch(recording_, Last());
  if (!std::cout.flush()) throw io::Failure("standard output: cannot write to it");
}

void Match::SaveBranch(const replay::Recording& branch, const World& now) {
  if (recorder_) recorder_->Save(branch, now);
}

void Match::Resume(World world, replay::Recording recording) {
  world_ = std::move(world);
  recording_ = std::move(recording);
  replay_.reset();
  check_.reset();
  decided_.reset();
  if (recording_.decided) decided_ = world_;
  StartBot();
  SaveBranch(recording_, world_);
}

bool Match::TakeOver(const std::string& level, replay::TickObserver* observer) {
  int sound = 0;
  try {
    while (!Over()) {
      Tick(LastCommand(), observer);
      if (replay_->hashes.contains(world_.tick)) sound = world_.tick;
    }
  } catch (const replay::Divergence&) {  // NOLINT(bugprone-empty-catch): `sound` tells
  }
  const bool whole = sound > 0 && sound == replay_->End();
  if (!whole) {
    recording_.CutAfter(sound);
    world_ = GetLevel().NewWorld();
    replay::Runner(recording_).RunTo(world_, sound);
  }
  setup_ = {.level = level};
  Resume(World(world_), replay::Recording(recording_));
  return whole;
}

std::vector<std::filesystem::path> Match::Inputs() const {
  std::vector<std::filesystem::path> inputs = GetLevel().inputs;
  if (const auto file = io::FindFile(io::ToPath(setup_.replay))) inputs.push_back(*file);
  return inputs;
}

}  // namespace app
