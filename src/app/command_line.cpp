#include "app/command_line.h"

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

CLI::App& WithLevel(CLI::App* command, std::string& level) {
  command->add_option("LEVEL", level,
                      "A file, or journey, endless, tutorial, valley, dunes, glacier or classic");
  return *command;
}

// Only one command is parsed, so all can share the places of their options.
class CommandParser {
 public:
  explicit CommandParser(CLI::App& app) {
    AddDisplayOptions(app);
    AddPlay(app);
    AddSimulate(app);
    AddScreenshot(app);
    AddLecture(app);
    AddProbe(app);
    AddInspect(app);
  }

  CommandLine Result() const { return chosen_.value_or(TitleOptions{display_}); }

 private:
  void AddDisplayOptions(CLI::App& command) {
    const auto size = [this](const std::string& text) { display_.size = ParseSize(text); };
    command.add_option_function<std::string>("--size", size, "In pixels")->type_name("WxH");
    AddChoice<render::Quality>(command, "--quality", display_.quality,
                               {"auto", "low", "medium", "high"}, "The graphics preset");
    command.add_flag("--mute", display_.mute, "Play no sound");
  }

  void AddGameOptions(CLI::App& command) {
    AddCount(command, "--ticks", game_.ticks, std::numeric_limits<int>::max(),
             "Stop after this many ticks");
    AddCount(command, "--seed", game_.overrides.seed, std::numeric_limits<std::uint32_t>::max(),
             "In place of the level's seed");
    const auto daily = [this](const std::string& text) {
      // In `play --daily journey` what follows it is the level.
      const bool isLevel = game_.level.empty() && level::FindLevel(text, platform::AssetsFolder());
      if (game_.level.empty()) game_.level = isLevel ? text : dailyLevel;
      game_.overrides.seed = ParseDay(isLevel ? "" : text);
    };
    CLI::Option* day = command.add_option_function<std::string>(
        "--daily", daily, "The seed of that day, or of today in UTC");
    day->type_name("[YYYY-MM-DD]")->expected(0, 1)->excludes("--seed");
    AddChoice<campaign::Difficulty>(command, "--difficulty", game_.overrides.difficulty,
                                    {"easy", "normal", "hard"}, "The default is normal");
    AddChoice<campaign::Skill>(command, "--bot", game_.bot, {"novice", "average", "expert"},
                               "The bot plays");
    AddChoice<campaign::Tactic>(command, "--tactic", game_.tactic,
                                {"lure", "stare", "spin", "rim", "camp"},
                                "How the bot plays; the default is lure")
        ->needs("--bot");
    AddHeightMap(command, game_.overrides.heightmap);
    command
        .add_option("--enemy", game_.overrides.enemy,
                    "Use your own model (glTF or MD2) for the enemies")
        ->type_name("FILE");
    command.add_option("--record", log_.record, "Write a replay")->type_name("FILE");
    command.add_option("--replay", game_.replay, "Play a replay, which carries its level")
        ->type_name("FILE")
        ->excludes("--seed", "--daily", "--difficulty", "--bot", "--heightmap", "--enemy");
    AddChoice<replay::TraceDetail>(command, "--trace", log_.trace, {"events", "calls"},
                                   "Print JSON Lines on standard output",
                                   static_cast<int>(replay::TraceDetail::Events));
    AddDisplayOptions(command);
  }

  void AddSettings(CLI::App& command) {
    command.add_option("--set", settings_, "A switch, slider or rule; may be given many times")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false)
        ->excludes("--replay");
  }

  const GameSetup& NamedGame() const {
    if (game_.level.empty() && game_.replay.empty()) {
      throw CLI::ValidationError(
          "name a LEVEL: a file, or journey, endless, tutorial, valley, dunes, glacier or classic");
    }
    return game_;
  }

  void AddPlay(CLI::App& app) {
    CLI::App& command = WithLevel(app.add_subcommand("play", "Start a level at once"), game_.level);
    AddGameOptions(command);
    command.callback([this] { chosen_ = PlayOptions{NamedGame(), log_, display_}; });
  }

  void AddSimulate(CLI::App& app) {
    CLI::App& command = WithLevel(
        app.add_subcommand("simulate", "Run a level with no window, at full speed"), game_.level);
    AddGameOptions(command);
    command.callback([this] { chosen_ = SimulateOptions{NamedGame(), log_}; });
  }

  void AddScreenshot(CLI::App& app) {
    CLI::App& command =
        WithLevel(app.add_subcommand("screenshot", "Draw one frame into a PNG file"), game_.level);
    AddGameOptions(command);
    command.add_option("--out", out_, "The picture")->type_name("FILE")->required();
    const CLI::Option* scene =
        command.add_option("--scene", game_.level, "Draw this lecture scene, with its panels")
            ->type_name("NAME")
            ->excludes("LEVEL", "--replay");
    command.add_flag("--bare", bare_, "No panels or HUD");
    AddSettings(command);
    const auto frames = [this](const std::string& text) { frames_ = ParseFrames(text); };
    command
        .add_option_function<std::string>("--frames", frames,
                                          "A picture for each of these ticks, into --out f%04d.png")
        ->type_name("A:B")
        ->excludes("--ticks");
    command.callback([this, scene] {
      chosen_ = ScreenshotOptions{NamedGame(),     log_,  display_,  out_,
                                  !scene->empty(), bare_, settings_, frames_};
    });
  }

  void AddLecture(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("lecture", "Step through the game loop, call by call");
    command.add_option("SCENE", game_.level, "A scene's name, a level, or a folder of scenes");
    command.add_flag("--list", list_, "Print the scenes, one a line");
    AddGameOptions(command);
    AddSettings(command);
    command.get_option("--replay")->excludes("SCENE");
    command.callback([this] { chosen_ = LectureOptions{game_, log_, display_, list_, settings_}; });
  }

  void AddProbe(CLI::App& app) {
    CLI::App& command = WithLevel(
        app.add_subcommand("probe", "Answer geometry queries from standard input"), probe_.level);
    AddHeightMap(command, probe_.heightmap);
    command.callback([this] { chosen_ = probe_; });
  }

  void AddInspect(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("inspect", "Describe a model, image, level or replay");
    command.add_option("FILE", inspect_.file, "The file")->required();
    command.add_flag("--json", inspect_.json, "Answer in JSON");
    command.callback([this] { chosen_ = inspect_; });
  }

  GameSetup game_;
  LogOptions log_;
  DisplayOptions display_;
  std::string out_;
  std::vector<std::string> settings_;
  std::optional<std::pair<int, int>> frames_;
  bool list_ = false, bare_ = false;
  ProbeOptions probe_;
  InspectOptions inspect_;
  std::optional<CommandLine> chosen_;
};

}  // namespace

CommandLine ParseCommandLine(const std::vector<std::string>& arguments,
                             const std::string& version) {
  CLI::App app(
      "Blindside: they creep up while you look away. Lure them, turn, and shoot.\n"
      "With no command it opens the title menu.",
      "blindside");
  app.set_version_flag("--version", "blindside " + version);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);
  CommandParser parser(app);
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend() - 1));
  } catch (const CLI::Success& printed) {
    return Answered{app.exit(printed)};
  } catch (const CLI::ParseError& error) {
    platform::ReportFailure(error.what() + std::string(" (see --help)"));
    return Answered{wrongUsage};
  }
  return parser.Result();
}

}  // namespace app
