// The `probe` command: the engine's own answers to geometry queries, as a reference for homework.
#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/commands/commands.h"
#include "app/console.h"
#include "io/failure.h"
#include "io/text.h"
#include "level/level_file.h"

namespace app {

namespace {

using ProbeAnswer = nlohmann::ordered_json;

constexpr std::size_t longestProbeLine = 4096;
constexpr double largestProbeNumber = 1e12;

// Keeps one character more than a line may have, so that an endless line takes no memory.
bool ReadProbeLine(std::istream& in, std::string& line) {
  line.clear();
  char letter = 0;
  while (in.get(letter) && letter != '\n') {
    if (line.size() <= longestProbeLine) line += letter;
  }
  return in || !line.empty();
}

std::vector<double> ReadNumbers(std::istream& words, std::size_t count, const std::string& form) {
  std::vector<double> numbers;
  for (std::string word; words >> word;) {
    char* end = nullptr;
    numbers.push_back(std::strtod(word.c_str(), &end));
    if (end != word.c_str() + word.size() || !(std::abs(numbers.back()) <= largestProbeNumber)) {
      throw io::Failure("'" + word + "' is not a number like 1.5, from -1e12 to 1e12");
    }
  }
  if (numbers.size() != count) {
    throw io::Failure("'" + form + "' takes " + std::to_string(count) + " numbers, not " +
                      std::to_string(numbers.size()));
  }
  return numbers;
}

ProbeAnswer Contact(std::optional<double> t) {
  return t ? ProbeAnswer{{"hit", true}, {"t", *t}} : ProbeAnswer{{"hit", false}};
}

ProbeAnswer Answer(const HeightField& ground, const std::string& line) {
  if (line.size() > longestProbeLine) throw io::Failure("it is longer than 4096 characters");
  std::istringstream words(line);
  std::string query;
  words >> query;
  query = io::Lower(query);
  if (query == "height") {
    const auto n = ReadNumbers(words, 2, "height X Y");
    return {{"height", ground.Height(n[0], n[1])}};
  }
  if (query == "ray") {
    const auto n = ReadNumbers(words, 6, "ray X0 Y0 Z0 X1 Y1 Z1");
    const Vec3 from(n[0], n[1], n[2]), to(n[3], n[4], n[5]);
    return Contact(ground.Intersect({from, to - from}));
  }
  if (query == "sweep") {
    const auto n = ReadNumbers(words, 15, "sweep PX PY PZ VX VY VZ R QX QY QZ WX WY WZ S DT");
    if (n[6] < 0 || n[13] < 0 || n[14] < 0) throw io::Failure("R, S and DT cannot be negative");
    return Contact(SweepSpheres({{n[0], n[1], n[2]}, {n[3], n[4], n[5]}, n[6]},
                                {{n[7], n[8], n[9]}, {n[10], n[11], n[12]}, n[13]}, n[14]));
  }
  throw io::Failure("'" + query + "' is no query; they are height, ray and sweep");
}

}  // namespace

// Answers each line with a line of JSON. After the last, throws Failure if any was bad.
int Probe(const Options& options, const std::filesystem::path& assets) {
  const GameSetup& game = options.game;
  const HeightField ground =
      (game.level.empty() ? level::ParseLevel("", "plain.toml", assets, game.overrides)
                          : level::LoadLevel(game.level, assets, game.overrides, ConsoleFeedback()))
          .terrain.Ground();

  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  std::string line, firstError;
  for (std::int64_t number = 1; ReadProbeLine(std::cin, line); ++number) {
    if (line.starts_with(byteOrderMark)) line.erase(0, byteOrderMark.size());
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    ProbeAnswer answer;
    try {
      answer = Answer(ground, line);
    } catch (const io::Failure& failure) {
      const std::string error = "line " + std::to_string(number) + ": " + failure.what();
      answer = {{"error", error}};
      if (firstError.empty()) firstError = error;
    }
    // Flushed, so that a program can ask and wait.
    std::cout << answer.dump(-1, ' ', false, ProbeAnswer::error_handler_t::replace) << '\n'
              << std::flush;
  }
  if (!firstError.empty()) throw io::Failure("standard input, " + firstError);
  return 0;
}

}  // namespace app
