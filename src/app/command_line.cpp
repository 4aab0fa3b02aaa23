#include "app/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <iostream>
#include <limits>

#include "app/commands/commands.h"
#include "platform/system.h"
#include "profile/settings.h"

namespace app {

namespace {

constexpr int wrongUsage = 2;
const std::string levelChoices =
    "file, or journey, endless, tutorial, valley, dunes, glacier or classic";

// An option whose values are the names of an enum's values, in order from `first`.
template <class Enum, class Target>
CLI::Option* AddChoice(CLI::App& command, const std::string& flag, Target& target,
                       io::Choices choices, const std::string& help, int first = 0) {
  const std::vector<std::string> names(choices.begin(), choices.end());
  const auto store = [&target, names, first](const std::string& name) {
    target = static_cast<Enum>(first + (std::ranges::find(names, name) - names.begin()));
  };
  return command.add_option_function<std::string>(flag, store, help)
      ->transform(CLI::IsMember(names, CLI::ignore_case));
}

// In decimal only: CLI11 would read 010 as eight.
std::optional<std::int64_t> WholeNumber(std::string_view text, std::int64_t low,
                                        std::int64_t high) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool good = error == std::errc() && end == text.data() + text.size();
  return good && number >= low && number <= high ? std::optional(number) : std::nullopt;
}

template <class Number>
void AddCount(CLI::App& command, const std::string& flag, std::optional<Number>& target,
              std::int64_t most, const std::string& help) {
  const auto store = [&target, flag, most](const std::string& text) {
    const auto number = WholeNumber(text, 0, most);
    if (!number) {
      throw CLI::ValidationError(flag,
                                 text + " is not a whole number from 0 to " + std::to_string(most));
    }
    target = static_cast<Number>(*number);
  };
  command.add_option_function<std::string>(flag, store, help)->type_name("N");
}

glm::ivec2 ParseSize(const std::string& text) {
  constexpr int least = 64, most = 8192;
  const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
  const auto width = WholeNumber(text.substr(0, cross), least, most);
  const auto height = WholeNumber(text.substr(std::min(cross + 1, text.size())), least, most);
  if (!width || !height) {
    throw CLI::ValidationError("--size", text + " is not a size like 1280x720, 64 to 8192 a side");
  }
  return {*width, *height};
}

std::pair<int, int> ParseFrames(const std::string& text) {
  constexpr int most = 1000000;
  const std::size_t colon = std::min(text.find(':'), text.size());
  const auto first = WholeNumber(text.substr(0, colon), 0, most);
  const auto last =
      WholeNumber(text.substr(std::min(colon + 1, text.size())), first.value_or(0), most);
  if (!first || !last)
    throw CLI::ValidationError("--frames", text + " is not a first and a last tick, like 0:60");
  return {static_cast<int>(*first), static_cast<int>(*last)};
}

std::int64_t ParseDay(const std::string& text) {
  if (text.empty()) return TodaysSeed();
  const auto part = [&](std::size_t at, std::size_t size, int low, int high) {
    const bool shaped = text.size() == 10 && text[4] == '-' && text[7] == '-';
    return static_cast<int>(
        WholeNumber(shaped ? text.substr(at, size) : "", low, high).value_or(0));
  };
  const auto day =
      std::chrono::year(part(0, 4, 1000, 9999)) / part(5, 2, 1, 12) / part(8, 2, 1, 31);
  if (!day.ok() || int{day.year()} == 0)
    throw CLI::ValidationError("--daily", text + " is not a date like 2026-01-31");
  return DailySeed(day);
}

void AddHeightMap(CLI::App& command, std::string& file) {
  command.add_option("--heightmap", file, "Use your own terrain")->type_name("FILE");
}

void AddDisplayOptions(CLI::App& command, Options& options) {
  const auto size = [&options](const std::string& text) { options.size = ParseSize(text); };
  command.add_option_function<std::string>("--size", size, "In pixels")->type_name("WxH");
  AddChoice<render::Quality>(command, "--quality", options.quality, profile::qualityNames,
                             "The graphics preset");
  command.add_flag("--mute", options.mute, "Play no sound");
}

void AddGameOptions(CLI::App& command, Options& options) {
  GameSetup& game = options.game;
  AddCount(command, "--ticks", game.ticks, std::numeric_limits<int>::max(),
           "Stop after this many ticks");
  AddCount(command, "--seed", game.overrides.seed, std::numeric_limits<std::uint32_t>::max(),
           "In place of the level's seed");
  const auto daily = [&game](const std::string& text) {
    // In `play --daily journey` what follows it is the level.
    const bool isLevel = game.level.empty() && level::FindLevel(text, platform::AssetsFolder());
    if (game.level.empty()) game.level = isLevel ? text : dailyLevel;
    game.overrides.seed = ParseDay(isLevel ? "" : text);
  };
  CLI::Option* day = command.add_option_function<std::string>(
      "--daily", daily, "The seed of that day, or of today in UTC");
  day->type_name("[YYYY-MM-DD]")->expected(0, 1)->excludes("--seed");
  AddChoice<campaign::Difficulty>(command, "--difficulty", game.overrides.difficulty,
                                  profile::difficultyNames, "The default is normal");
  AddChoice<campaign::Skill>(command, "--bot", game.bot, {"novice", "average", "expert"},
                             "The bot plays");
  AddChoice<campaign::Tactic>(command, "--tactic", game.tactic,
                              {"lure", "stare", "spin", "rim", "camp"},
                              "How the bot plays; the default is lure")
      ->needs("--bot");
  AddHeightMap(command, game.overrides.heightmap);
  command
      .add_option("--enemy", game.overrides.enemy,
                  "Use your own model (glTF or MD2) for the enemies")
      ->type_name("FILE");
  command.add_option("--record", options.record, "Write a replay")->type_name("FILE");
  command.add_option("--replay", game.replay, "Play a replay, which carries its level")
      ->type_name("FILE")
      ->excludes("--seed", "--daily", "--difficulty", "--bot", "--heightmap", "--enemy");
  AddChoice<replay::TraceDetail>(command, "--trace", options.trace, {"events", "calls"},
                                 "Print JSON Lines on standard output",
                                 static_cast<int>(replay::TraceDetail::Events));
  AddDisplayOptions(command, options);
}

void AddSettings(CLI::App& command, Options& options) {
  command
      .add_option("--set", options.settings, "A switch, slider or rule; may be given many times")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false)
      ->excludes("--replay");
}

void AddScreenshotOptions(CLI::App& command, Options& options) {
  command.add_option("--out", options.out, "The picture")->type_name("FILE")->required();
  command.add_option("--scene", options.game.level, "Draw this lecture scene, with its panels")
      ->type_name("NAME")
      ->excludes("LEVEL", "--replay");
  command.add_flag("--bare", options.bare, "No panels or HUD");
  AddSettings(command, options);
  const auto frames = [&options](const std::string& text) { options.frames = ParseFrames(text); };
  command
      .add_option_function<std::string>("--frames", frames,
                                        "A picture for each of these ticks, into --out f%04d.png")
      ->type_name("A:B")
      ->excludes("--ticks");
}

// A command that cannot do without a level or a replay.
CLI::App& AddGameCommand(CLI::App& app, const char* name, const char* help, Options& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("LEVEL", options.game.level, "A " + levelChoices);
  AddGameOptions(command, options);
  command.callback([&game = options.game] {
    if (game.level.empty() && game.replay.empty())
      throw CLI::ValidationError("name a LEVEL: a " + levelChoices);
  });
  return command;
}

}  // namespace

int RunCommandLine(const std::vector<std::string>& arguments, const std::string& version) {
  CLI::App app(
      "Blindside: they creep up while you look away. Lure them, turn, and shoot.\n"
      "With no command it opens the title menu.",
      "blindside");
  app.set_version_flag("--version", "blindside " + version);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);

  Options options;  // only one command is parsed, so all can share them
  std::string file;
  bool json = false;
  AddDisplayOptions(app, options);
  const CLI::App& play = AddGameCommand(app, "play", "Start a level at once", options);
  const CLI::App& simulate =
      AddGameCommand(app, "simulate", "Run a level with no window, at full speed", options);
  CLI::App& screenshot =
      AddGameCommand(app, "screenshot", "Draw one frame into a PNG file", options);
  AddScreenshotOptions(screenshot, options);

  CLI::App& teach = *app.add_subcommand("lecture", "Step through the game loop, call by call");
  teach.add_option("SCENE", options.game.level, "A scene's name, a level, or a folder of scenes");
  teach.add_flag("--list", options.list, "Print the scenes, one a line");
  AddGameOptions(teach, options);
  AddSettings(teach, options);
  teach.get_option("--replay")->excludes("SCENE");

  CLI::App& probe = *app.add_subcommand("probe", "Answer geometry queries from standard input");
  probe.add_option("LEVEL", options.game.level, "A " + levelChoices);
  AddHeightMap(probe, options.game.overrides.heightmap);

  CLI::App& inspect = *app.add_subcommand("inspect", "Describe a model, image, level or replay");
  inspect.add_option("FILE", file, "The file")->required();
  inspect.add_flag("--json", json, "Answer in JSON");

  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend() - 1));
  } catch (const CLI::Success& printed) {
    return app.exit(printed);
  } catch (const CLI::ParseError& error) {
    platform::ReportFailure(error.what() + std::string(" (see --help)"));
    return wrongUsage;
  }
  options.scene = screenshot.count("--scene") > 0;

  const std::filesystem::path assets = platform::AssetsFolder();
  if (play.parsed()) return OpenGame(options, assets);
  if (simulate.parsed()) return Simulate(options, assets);
  if (screenshot.parsed()) return Screenshot(options, assets);
  if (probe.parsed()) return Probe(options, assets);
  if (inspect.parsed()) return Inspect(file, assets, json, std::cout);
  if (teach.parsed()) return OpenLecture(options, assets);
  return OpenTitle(options, assets);
}

}  // namespace app
