#include "replay/replay_file.h"

#include <algorithm>
#include <cerrno>
#include <limits>

#include "formats/documents/key_reader.h"
#include "io/encoding.h"
#include "io/failure.h"
#include "io/file_limits.h"
#include "io/text.h"
#include "level/level_checks.h"
#include "replay/replay_level.h"

namespace replay {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view replayKind = "blindside replay";
constexpr std::size_t longestTickLine = 4096;
constexpr int largestInt = std::numeric_limits<int>::max();

// A tick's line holds only what differs from the tick before.
void CommandKeys(auto&& key) {
  constexpr double steepest = Command::steepestPitch * Command::stepsPerDegree;
  key("yaw", &Command::yaw, -largestInt, largestInt);
  key("pitch", &Command::pitch, -steepest, steepest);
  key("forward", &Command::forward, -1, 1);
  key("right", &Command::right, -1, 1);
  key("weapon", &Command::weapon, 0, largestInt);
  key("choice", &Command::choice, 0, largestInt);
  key("fire", &Command::fire);
  key("jump", &Command::jump);
  key("sprint", &Command::sprint);
}

// Empty for a tick in which nothing changed, unless it is the last.
std::string TickLine(const Recording& recording, int tick) {
  formats::KeyWriter line;
  line("tick", tick);
  std::map<std::string, double> newest;
  for (const RuleChange& change : recording.ChangesAt(tick)) newest[change.name] = change.value;
  if (!newest.empty()) line("set", newest);
  const Command &now = recording.commands[tick - 1],
                before = tick > 1 ? recording.commands[tick - 2] : Command();
  CommandKeys([&](std::string_view key, auto field, auto...) {
    if (now.*field != before.*field) line(key, now.*field);
  });
  if (recording.hashes.contains(tick)) line("hash", io::Hex(recording.hashes.at(tick)));
  const bool needed = line.table.items.size() > 1 || tick == std::ssize(recording.commands);
  return needed ? formats::ToJson(line.table) + '\n' : "";
}

void ReadChanges(const formats::Node& set, int tick, Recording& recording) {
  formats::KeyReader key(set, nullptr, "set.");
  for (const campaign::Tunable& tunable : campaign::tunables) {
    std::optional<double> value;
    key(tunable.name, value, tunable.low, tunable.high);
    if (value) recording.changes.push_back({tick, std::string(tunable.name), *value});
  }
  key.Finish();
}

void ReadTickLine(const formats::Node& line, Recording& recording) {
  std::vector<Command>& commands = recording.commands;
  formats::KeyReader key(line);
  int tick = -1;
  key("tick", tick, static_cast<double>(commands.size()), io::mostReplayTicks);
  if (tick < 0) line.Fail("has no \"tick\"");

  // A line that repeats a tick may only add its hash.
  if (tick > std::ssize(commands)) {
    commands.resize(tick, commands.empty() ? Command() : commands.back());
    CommandKeys([&](std::string_view name, auto field, auto... range) {
      key(name, commands.back().*field, range...);
    });
    if (const formats::Node* set = key.Take("set")) ReadChanges(*set, tick, recording);
  }
  if (const formats::Node* hash = key.Take("hash")) {
    const std::optional<std::uint64_t> number = io::FromHex(hash->text);
    if (!number) line.Fail("\"hash\" must be 16 hexadecimal digits");
    recording.hashes[tick] = *number;
  }
  key.Finish();
}

Recording ReadFirstLine(const formats::Node& line, const fs::path& assets,
                        const io::Feedback& feedback) {
  formats::KeyReader key(line);
  const formats::Node *kind = key.Take("kind"), *level = key.Take("level"),
                      *map = key.Take("heightmap");
  if (kind == nullptr || kind->text != replayKind) line.Fail("is not the start of a replay");
  int format = 0;
  key("format", format, 1, largestInt);
  if (format != replayFormat) {
    line.Fail("its format is " + io::NumberText(format) + ", and this release reads format " +
              io::NumberText(replayFormat));
  }
  Recording recording;
  key("rules", recording.rules, 0, largestInt);
  key.Take("onward");
  key.Finish();
  if (level == nullptr || map == nullptr) line.Fail("lacks its \"level\" or its \"heightmap\"");
  EmbeddedMaps embedded;
  level::Definition first = ReadReplayLevel(*level, *map, embedded, assets, feedback);
  for (const formats::Node& land : line.ItemsOf("onward")) {
    formats::KeyReader landKey(land);
    level = landKey.Take("level"), map = landKey.Take("heightmap");
    landKey.Finish();
    if (level == nullptr || map == nullptr)
      line.Fail("lacks a \"level\" or a \"heightmap\" onward");
    level::AddLand(first, ReadReplayLevel(*level, *map, embedded, assets, feedback), line);
  }
  recording.level = std::make_shared<level::Definition>(std::move(first));
  return recording;
}

}  // namespace

bool LooksLikeReplay(std::string_view start) { return io::DecodeUnchecked(start).starts_with('{'); }

Recording ParseReplay(std::string_view bytes, const std::string& name, const fs::path& assets,
                      const io::Feedback& feedback) {
  const std::string text = io::DecodeText(bytes, name);
  if (std::ranges::count(text, '\n') > io::mostReplayTicks + 2) {
    throw io::Failure(name + ": is too long: the limit is " + io::NumberText(io::mostReplayTicks) +
                      " ticks");
  }
  Recording recording;
  int number = 1;
  for (std::string_view rest = text; number == 1 || !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const bool ended = line.size() < rest.size();
    rest.remove_prefix(line.size() + (ended ? 1 : 0));
    if (number > 1 && line.find_first_not_of(" \t\r") == std::string_view::npos) continue;
    if (number > 1 && line.size() > longestTickLine && ended) {
      throw io::Failure(name + ", line " + io::NumberText(number) + ": is too long for a tick");
    }
    if (!ended && !formats::IsJson(line)) {
      if (number == 1) throw io::Failure(name + ": is cut short in its first line");
      feedback.notice(name + ": is cut short in line " + io::NumberText(number) +
                      ", so it ends at tick " + std::to_string(recording.commands.size()));
    } else if (number == 1) {
      recording = ReadFirstLine(formats::ParseJson(line, name, number), assets, feedback);
    } else {
      ReadTickLine(formats::ParseJson(line, name, number), recording);
    }
  }
  return recording;
}

Recording ReadReplay(const fs::path& given, const fs::path& assets, const io::Feedback& feedback) {
  const fs::path file = io::FindFile(given).value_or(given);
  const std::string start = io::ReadStart(file, 8);
  if (!LooksLikeReplay(start)) {
    throw io::Failure(io::ToUtf8(file) + (start.empty() ? ": is empty" : ": is not a replay"));
  }
  return ParseReplay(io::ReadFile(file, io::largestReplayFile), io::ToUtf8(file), assets, feedback);
}

std::string FirstLine(const Recording& recording) {
  formats::KeyWriter first;
  first("kind", std::string(replayKind));
  first("format", replayFormat);
  first("rules", recording.rules);
  EmbeddedMaps embedded;
  WriteReplayLevel(first, *recording.level, embedded);
  formats::Node onward{.type = formats::Node::Type::List};
  for (const auto& land : recording.level->onward) {
    formats::KeyWriter later;
    WriteReplayLevel(later, *land, embedded);
    onward.items.push_back(std::move(later.table));
  }
  if (!onward.items.empty()) first.Add("onward", std::move(onward));
  return formats::ToJson(first.table) + '\n';
}

std::string HashLine(int tick, std::uint64_t hash) {
  formats::KeyWriter line;
  line("tick", tick);
  line("hash", io::Hex(hash));
  return formats::ToJson(line.table) + '\n';
}

ReplayWriter::ReplayWriter(const fs::path& file, const Recording& recording,
                           const std::string& firstLine)
    : file_(file) {
  io::WriteFileAtomically(file, firstLine + lines_.Next(recording, file));
  stream_.open(file, std::ios::binary | std::ios::app);
}

void ReplayWriter::Append(const Recording& recording) {
  errno = 0;
  stream_ << lines_.Next(recording, file_) << std::flush;
  if (!stream_) io::FailIn(file_, "cannot be written: " + io::LastError());
}

std::string TickLines::Next(const Recording& recording, const fs::path& file) {
  if (recording.commands.size() > io::mostReplayTicks) {
    io::FailIn(file, "a replay holds " + io::NumberText(io::mostReplayTicks) + " ticks at most");
  }
  std::string lines;
  if (recording.hashes.contains(ticks_) && !hashed_)  // it came after its tick was written
    lines = HashLine(ticks_, recording.hashes.at(ticks_));
  while (ticks_ < std::ssize(recording.commands)) lines += TickLine(recording, ++ticks_);
  hashed_ = recording.hashes.contains(ticks_);
  return lines;
}

}  // namespace replay
