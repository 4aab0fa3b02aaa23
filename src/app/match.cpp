#include "app/match.h"

#include <iostream>

#include "game/avatar.h"
#include "io/files.h"
#include "replay/hash.h"
#include "replay/trace.h"

namespace app {

namespace {

std::optional<replay::Recording> ReplayOf(const Options& options,
                                          const std::filesystem::path& assets,
                                          const io::Feedback& feedback) {
  if (options.replay.empty()) return std::nullopt;
  return replay::ReadReplay(io::ToPath(options.replay), assets, feedback);
}

}  // namespace

Match::Match(const Options& options, const std::filesystem::path& assets,
             const io::Feedback& feedback)
    : options_(options),
      replay_(ReplayOf(options, assets, feedback)),
      recording_{.level = replay_ ? replay_->level
                                  : std::make_shared<level::Definition>(level::LoadLevel(
                                        options.level, assets, options.overrides, feedback))},
      world_(recording_.level->NewWorld()) {
  if (options.bot) bot_.emplace(*options.bot, recording_.level->seed);
  StartWriter();
}

const Command& Match::LastCommand() const { return Avatar::Of(world_).command; }

bool Match::Over() const {
  return (options_.ticks && world_.tick >= *options_.ticks) ||
         (replay_ && world_.tick >= std::ssize(replay_->commands));
}

void Match::Tick(const Command& person) {
  Command command = bot_ ? bot_->Decide(world_) : person;
  if (replay_ && world_.tick < std::ssize(replay_->commands)) {
    command = replay_->commands[world_.tick];
    std::ranges::copy(replay_->ChangesAt(world_.tick + 1), std::back_inserter(recording_.changes));
  }
  for (const replay::RuleChange& change : recording_.ChangesAt(world_.tick + 1))
    change.ApplyTo(world_.rules);
  if (decided_) {
    world_.Tick(command);
    return;
  }

  TickAndTrace(command);
  recording_.commands.push_back(command);
  if (world_.outcome != Outcome::Running) decided_ = world_;
  if (decided_ || world_.tick % static_cast<int>(world_.rules.tickRate) == 0) {
    recording_.hashes[world_.tick] = replay::Hash(world_);
    if (writer_) writer_->Append(recording_);
  }
  if (replay_) CheckHash();
}

void Match::TickAndTrace(const Command& command) {
  // Each event is printed right after the call that caused it.
  std::size_t printed = 0;
  const auto printEvents = [&] {
    replay::TraceEvents(std::cout, std::span(world_.events).subspan(printed), world_.tick);
    printed = world_.events.size();
  };
  const auto printCall = [&](const World& world, const Call& call) {
    printEvents();
    replay::TraceCall(std::cout, world, call);
  };
  world_.Tick(command, options_.trace == TraceDetail::Calls ? Observer(printCall) : Observer());
  if (options_.trace == TraceDetail::None) return;
  printEvents();
  if (options_.mode != Options::Mode::Simulate) std::cout.flush();
}

void Match::CheckHash() const {
  const auto recorded = replay_->hashes.find(world_.tick);
  if (recorded == replay_->hashes.end() || recorded->second == replay::Hash(world_)) return;
  std::string message = options_.replay + ": the replay diverged: its state differs at tick " +
                        std::to_string(world_.tick);
  if (replay_->rules != replay::rulesVersion) {
    message += "; it was recorded under rules version " + std::to_string(replay_->rules) +
               ", and this game has rules version " + std::to_string(replay::rulesVersion);
  }
  throw Divergence(message);
}

void Match::Finish() {
  const World& last = decided_ ? *decided_ : world_;
  if (options_.trace != TraceDetail::None || options_.mode == Options::Mode::Simulate) {
    replay::TraceEnd(std::cout, last);
  }
  if (last.tick > 0) recording_.hashes[last.tick] = replay::Hash(last);
  if (writer_) writer_->Append(recording_);
  if (!std::cout.flush()) throw io::Failure("standard output: cannot write to it");
}

void Match::Resume(World world, replay::Recording recording) {
  world_ = std::move(world);
  recording_ = std::move(recording);
  replay_.reset();
  decided_.reset();
  if (world_.outcome != Outcome::Running) decided_ = world_;
  if (bot_) bot_.emplace(*options_.bot, recording_.level->seed);
  StartWriter();
}

void Match::StartWriter() {
  writer_.reset();
  if (!options_.record.empty()) writer_.emplace(io::ToPath(options_.record), recording_);
}

}  // namespace app
