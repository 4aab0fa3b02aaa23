#include "app/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <limits>

#include "platform/system.h"

namespace app {

namespace {

constexpr int wrongUsage = 2;

// An option whose values are the names of an enum's values, in order from `first`.
template <class Enum, class Target>
CLI::Option* AddChoice(CLI::App& command, const std::string& flag, Target& target,
                       const std::vector<std::string>& names, const std::string& help,
                       int first = 0) {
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

CLI::Option* AddHeightMap(CLI::App& command, Options& options) {
  return command.add_option("--heightmap", options.overrides.heightmap, "Use your own terrain")
      ->type_name("FILE");
}

void AddWindowOptions(CLI::App& command, Options& options) {
  const auto size = [&options](const std::string& text) { options.size = ParseSize(text); };
  command.add_option_function<std::string>("--size", size, "In pixels")->type_name("WxH");
  AddChoice<render::Quality>(command, "--quality", options.quality,
                             {"auto", "low", "medium", "high"}, "The graphics preset");
  command.add_flag("--mute", options.mute, "Play no sound");
}

void AddGameOptions(CLI::App& command, Options& options) {
  AddCount(command, "--ticks", options.ticks, std::numeric_limits<int>::max(),
           "Stop after this many ticks");
  AddCount(command, "--seed", options.overrides.seed, std::numeric_limits<std::uint32_t>::max(),
           "In place of the level's seed");
  AddChoice<campaign::Difficulty>(command, "--difficulty", options.overrides.difficulty,
                                  {"easy", "normal", "hard"}, "The default is normal");
  AddChoice<campaign::Skill>(command, "--bot", options.bot, {"novice", "average", "expert"},
                             "The bot plays");
  AddHeightMap(command, options);
  command.add_option("--enemy", options.overrides.enemy, "Use your own MD2 model for the enemies")
      ->type_name("FILE");
  command.add_option("--record", options.record, "Write a replay")->type_name("FILE");
  command.add_option("--replay", options.replay, "Play a replay, which carries its level")
      ->type_name("FILE")
      ->excludes("--seed", "--difficulty", "--bot", "--heightmap", "--enemy");
  AddChoice<TraceDetail>(command, "--trace", options.trace, {"events", "calls"},
                         "Print JSON Lines on standard output", 1);
  AddWindowOptions(command, options);
}

void AddCommands(CLI::App& app, Options& options) {
  using enum Options::Mode;
  const auto add = [&](Options::Mode mode, const char* name, const char* help) -> CLI::App& {
    return *app.add_subcommand(name, help)->callback([&options, mode] { options.mode = mode; });
  };
  const auto withLevel = [&](CLI::App& command) -> CLI::App& {
    command.add_option("LEVEL", options.level, "A file, or classic, valley, dunes or glacier");
    return command;
  };
  AddGameOptions(withLevel(add(Play, "play", "Start a level at once")), options);
  AddGameOptions(withLevel(add(Simulate, "simulate", "Run a level with no window, at full speed")),
                 options);

  CLI::App& screenshot = withLevel(add(Screenshot, "screenshot", "Draw one frame into a PNG file"));
  AddGameOptions(screenshot, options);
  screenshot.add_option("--out", options.out, "The picture")->type_name("FILE")->required();
  screenshot.add_option("--scene", options.scene, "Draw this lecture scene, with its panels")
      ->type_name("NAME")
      ->excludes("LEVEL", "--replay");

  CLI::App& lecture = add(Lecture, "lecture", "Step through the game loop, call by call");
  lecture.add_option("SCENE", options.scene, "A scene's name, or a level");
  lecture.add_flag("--list", options.list, "Print the scenes, one a line");
  AddGameOptions(lecture, options);
  lecture.get_option("--replay")->excludes("SCENE");

  AddHeightMap(withLevel(add(Probe, "probe", "Answer geometry queries from standard input")),
               options);

  CLI::App& inspect = add(Inspect, "inspect", "Describe a model, image, level or replay");
  inspect.add_option("FILE", options.file, "The file")->required();
  inspect.add_flag("--json", options.json, "Answer in JSON");
}

void RequireOneGame(const Options& options) {
  using enum Options::Mode;
  if (options.mode != Play && options.mode != Simulate && options.mode != Screenshot) return;
  if (options.level.empty() && options.replay.empty() && options.scene.empty()) {
    throw CLI::ValidationError("name a LEVEL: a file, or classic, valley, dunes or glacier");
  }
}

}  // namespace

ParsedOptions ParseOptions(const std::vector<std::string>& arguments, const std::string& version) {
  Options options;
  CLI::App app(
      "Blindside: its enemies flee when you look at them, and hunt when you look away.\n"
      "With no command it opens the title menu.",
      "blindside");
  app.set_version_flag("--version", "blindside " + version);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);
  AddWindowOptions(app, options);
  AddCommands(app, options);
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend() - 1));
    RequireOneGame(options);
  } catch (const CLI::Success& printed) {
    return {options, app.exit(printed)};
  } catch (const CLI::ParseError& error) {
    platform::ReportFailure(error.what() + std::string(" (see --help)"));
    return {options, wrongUsage};
  }
  return {options, std::nullopt};
}

}  // namespace app
