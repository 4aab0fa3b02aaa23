// ESRI's ASCII grid (.asc): a header of keys and numbers, then the heights from the north-west.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "formats/elevation/decoders.h"
#include "io/encoding.h"
#include "io/text.h"

namespace formats {

namespace {

constexpr std::array<std::string_view, 13> gridKeys{
    "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",    "yllcenter", "xllcentre",
    "yllcentre", "cellsize", "dx",        "dy",        "nodata_value", "nodata"};

bool IsGridKey(std::string_view word) { return std::ranges::count(gridKeys, io::Lower(word)) > 0; }

struct GridWords {
  std::string_view rest;
  bool commasSeparate = false;

  bool Separates(char letter) const {
    return static_cast<unsigned char>(letter) <= ' ' || letter == ';' || letter == '=' ||
           letter == ':' || (letter == ',' && commasSeparate);
  }

  // Empty at the end.
  std::string_view Next() {
    std::size_t first = 0;
    while (first < rest.size() && Separates(rest[first])) ++first;
    std::size_t end = first;
    while (end < rest.size() && !Separates(rest[end])) ++end;
    const std::string_view word = rest.substr(first, end - first);
    rest.remove_prefix(end);
    return word;
  }
};

// Whether the first comma is a decimal one, as in "1,5 2,25", and not as in "1,5,2" or "1, 5".
bool HasDecimalCommas(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == text.npos) return false;
  const std::string_view after = GridWords{text.substr(comma)}.Next().substr(1);
  const bool pointBefore = text.find_last_of(". \t\r\n", comma) == text.rfind('.', comma);
  return !pointBefore && !after.empty() && after.find_first_of(",.") == after.npos;
}

// strtod is too slow for 67 million numbers, and not every library has from_chars for floats.
std::optional<double> GridNumber(std::string_view word) {
  std::size_t at = 0;
  const auto take = [&](char one, char other) {
    return at < word.size() && (word[at] == one || word[at] == other) && ++at > 0;
  };
  const auto sign = [&] { return take('-', '+') && word[at - 1] == '-' ? -1 : 1; };
  const auto digits = [&](double& number) {
    const std::size_t first = at;
    for (; at < word.size() && word[at] >= '0' && word[at] <= '9'; ++at) {
      number = number * 10 + (word[at] - '0');
    }
    return static_cast<int>(at - first);
  };
  const int numberSign = sign();
  double number = 0, exponent = 0, power = 1;
  const int whole = digits(number), decimals = take('.', ',') ? digits(number) : 0;
  if (whole + decimals == 0) {
    const std::string name = io::Lower(word.substr(at));
    if (name == "nan" || name == "na" || name == "inf" || name == "null" || name == "none")
      return noData;
    return std::nullopt;
  }
  if (take('#', '#')) return noData;  // Windows has written NaN as -1.#QNAN
  if (take('e', 'E')) {
    const int exponentSign = sign();
    if (digits(exponent) == 0) return std::nullopt;
    exponent *= exponentSign;
  }
  if (at < word.size()) return std::nullopt;
  exponent = std::clamp(exponent - decimals, -300.0, 300.0);
  for (int i = 0; i < std::abs(exponent); ++i) power *= 10;
  return numberSign * std::min(exponent < 0 ? number / power : number * power, 1e30);
}

}  // namespace

bool IsAsciiGrid(std::string_view start) {
  const std::string text = io::DecodeUnchecked(start.substr(0, 256));
  return IsGridKey(GridWords{text, true}.Next());
}

HeightGrid DecodeAsciiGrid(const Bytes& file) {
  const bool marked = file.U8(0) > 127;
  const std::string decoded = marked ? io::DecodeUnchecked(file.data) : "";
  const std::string_view text = marked ? decoded : file.data;
  GridWords words{text, !HasDecimalCommas(text)};
  const auto fail = [&](std::string_view word, const std::string& cause) {
    const auto line = 1 + std::count(text.data(), word.data(), '\n');
    throw io::Failure(file.name + ", line " + std::to_string(line) + ": " + io::Quoted(word) +
                      cause);
  };
  const auto nextNumber = [&] {
    const std::string_view word = words.Next();
    const std::optional<double> number = GridNumber(word);
    if (!number && words.rest.empty()) file.FailShort("its heights do not");
    if (!number) fail(word, " is neither a number nor a key of an ESRI ASCII grid");
    return *number;
  };

  std::map<std::string, double> header;
  while (IsGridKey(GridWords(words).Next())) {
    const std::string key = io::Lower(words.Next());
    header[key.starts_with("nodata") ? "nodata" : key] = nextNumber();
  }
  const auto side = [&](const std::string& key) {
    if (!(header[key] >= 1 && header[key] < 1e9 && header[key] == std::floor(header[key]))) {
      file.Fail(
          "is not a whole ESRI ASCII grid: it must begin with a header, with a line such as \"" +
          key + " 100\"");
    }
    return static_cast<int>(header[key]);
  };
  HeightGrid grid{.width = side("ncols"), .height = side("nrows"), .metres = true};
  CheckImageSize(file, grid.width, grid.height);
  const int count = grid.width * grid.height;
  const std::string promise = std::to_string(grid.width) + " x " + std::to_string(grid.height);
  if (2 * count > std::ssize(words.rest))
    file.FailShort("its header promises " + promise + " heights");

  const float none = header.contains("nodata") ? static_cast<float>(header["nodata"]) : noData;
  grid.values.resize(count);
  for (float& value : grid.values) {
    value = static_cast<float>(nextNumber());
    if (value == none) value = noData;
  }
  if (const std::string_view more = words.Next(); !more.empty()) {
    fail(more, " comes after the " + promise + " heights that ncols and nrows promise");
  }
  MarkVoids(grid);

  // The file does not name its unit. Degrees lie on the globe and make a small cell, and a local
  // grid in metres usually starts at 0, 0.
  const Vec2 cell =
      header.contains("dx") ? Vec2(header["dx"], header["dy"]) : Vec2(header["cellsize"]);
  const auto start = [&](const std::string& axis, double step) {
    if (header.contains(axis + "llcorner")) return header[axis + "llcorner"];
    return header[axis + "llcenter"] + header[axis + "llcentre"] - step / 2;
  };
  const Vec2 corner(start("x", cell.x), start("y", cell.y));
  const double latitude = corner.y + cell.y * grid.height / 2;
  const bool local = length(corner) < length(cell);
  const bool degrees = std::abs(corner.x) < 361 && cell.y < (local ? 0.01 : 1) &&
                       std::abs(latitude) + cell.y * grid.height / 2 < 91;
  SetCell(grid, cell, degrees ? std::optional(latitude) : std::nullopt);
  return grid;
}

}  // namespace formats
