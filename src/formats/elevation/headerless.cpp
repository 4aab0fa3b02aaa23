// Height maps that are nothing but samples: .raw, .r16, .r32 and SRTM's .hgt. Land is smooth, and
// land read with the wrong type or width is not, so the layout can be found by trying each.
#include <algorithm>
#include <array>
#include <cmath>

#include "formats/elevation/decoders.h"
#include "io/files.h"

namespace formats {

namespace {

constexpr double roughestLand = 0.3;

// One way to read a file.
struct Reading {
  std::string_view data;
  Layout layout;
  int columns = 1;
  double roughness = 1;

  int SampleSize() const {
    return layout == Layout::U8 ? 1 : layout < Layout::F32Le ? 2 : layout < Layout::F64Le ? 4 : 8;
  }
  int Count() const { return static_cast<int>(data.size()) / SampleSize(); }
  int Rows() const { return Count() / columns; }
  bool Fits() const {
    return columns > 0 && std::ssize(data) == std::int64_t{Rows()} * columns * SampleSize();
  }
  bool Signed() const { return layout == Layout::I16Le || layout == Layout::I16Be; }
  bool BigEndian() const {
    return layout == Layout::U16Be || layout == Layout::I16Be || layout == Layout::F32Be;
  }

  float operator[](int i) const {
    const int size = SampleSize();
    std::uint64_t bits = 0;
    for (int n = 0; n < size; ++n) {
      const unsigned char byte = data[i * size + (BigEndian() ? n : size - 1 - n)];
      bits = bits << 8 | byte;
    }
    if (size == 8) return static_cast<float>(std::clamp(std::bit_cast<double>(bits), -1e30, 1e30));
    if (layout == Layout::I32Le) return static_cast<float>(static_cast<std::int32_t>(bits));
    if (size == 4) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    return Signed() ? static_cast<float>(static_cast<std::int16_t>(bits))
                    : static_cast<float>(bits);
  }

  std::string Name() const {
    return std::to_string(columns) + " x " + std::to_string(Rows()) + " of \"" +
           std::string(layoutNames.begin()[static_cast<int>(layout)]) + '"';
  }
};

// Signed land crosses 0 gently, has voids beside it, or lies all just below 0. Unsigned land
// crosses 32768.
bool LooksSigned(const Reading& asSigned) {
  constexpr float gentle = 4000;
  int votes = 0;
  bool sunken = asSigned.Count() > 0 && asSigned[0] < -1;
  for (int i = 1; i < asSigned.Count(); ++i) {
    sunken = sunken && asSigned[i] < 0 && asSigned[i] > -gentle;
    if (asSigned.data[2 * i + !asSigned.BigEndian()] >> 7 ==
        asSigned.data[2 * i - 2 + !asSigned.BigEndian()] >> 7)
      continue;
    const auto [low, high] = std::minmax({asSigned[i - 1], asSigned[i]});
    const bool isVoid = low <= -32767 || low == -9999;
    if (high == 0 && (isVoid || low == -1)) continue;  // or a cliff from black to grey or white
    const float before = std::min(std::abs(asSigned[i - 1] - asSigned[std::max(i - 2, 0)]), gentle);
    if (isVoid ? high < 9000 : high - low < gentle + 2 * before)
      ++votes;
    else if (high - low > 32768)
      --votes;
  }
  return votes > 0 || sunken;
}

// Whether the first byte of each two changes far less than the other, as a high byte does. One that
// is always 0 may as well be the low byte of 8 bits that were spread over 16.
bool HighByteLeads(std::string_view data) {
  std::array<std::int64_t, 2> changes{};
  for (std::size_t at = 2; at < data.size(); ++at)
    changes[at % 2] += std::abs(static_cast<std::int8_t>(data[at] - data[at - 2]));
  return 4 * changes[0] < changes[1] && (changes[0] > 0 || data[0] != 0);
}

// The mean squared step between neighbours, as a share of that between any two samples: 1 for
// noise.
double Roughness(const Reading& reading, int probes = 20000) {
  const int columns = reading.columns, rows = reading.Rows();
  if (std::min(columns, rows) < 8) return 1;
  double steps = 0, spread = 0, last = reading[0];
  std::uint32_t random = 1;
  for (int n = 0; n < probes; ++n) {
    random = random * 1664525 + 1013904223;
    const int at = static_cast<int>(std::uint64_t{random} * (columns - 1) * (rows - 1) >> 32);
    const int i = at + at / (columns - 1);
    const double here = reading[i], east = reading[i + 1], south = reading[i + columns];
    const auto isVoid = [&](double value) { return value == -9999 || !(value > -32767); };
    if (isVoid(here) || isVoid(east) || isVoid(south)) continue;
    if (std::max({here, east, south}) > 1e7) return 1;  // other bytes, taken for floats
    steps += ((east - here) * (east - here) + (south - here) * (south - here)) / 2;
    if (!isVoid(last)) spread += (here - last) * (here - last);
    last = here;
  }
  return spread > 1e-40 && spread < 1e30 ? std::min(steps / spread, 1.0) : 1;
}

// A square, or an SRTM tile of the far north, which has every second column.
bool IsUsualShape(const Reading& reading, bool srtm) {
  return reading.Rows() == reading.columns || (srtm && reading.Rows() == 2 * reading.columns - 1);
}

// Each of these types at each width that fits, up to four times as wide as long or the reverse.
std::vector<Reading> Readings(std::string_view data, const std::vector<Layout>& types,
                              int columns) {
  std::vector<Reading> readings;
  for (const Layout type : types) {
    Reading reading{data, type};
    const double side = std::sqrt(reading.Count());
    const int widest = columns > 0 ? columns : static_cast<int>(2 * side);
    for (reading.columns = widest; reading.columns >= (columns > 0 ? columns : side / 2);
         --reading.columns) {
      if (!reading.Fits()) continue;
      reading.roughness = Roughness(reading) * (reading.BigEndian() ? 1.1 : 1);  // for ties
      readings.push_back(reading);
    }
  }
  return readings;
}

// A file that is cut short is smoother at its true width, which does not fit its size.
bool HasBetterWidth(const Reading& best) {
  constexpr int glance = 300;
  Reading other = best;
  for (other.columns = best.columns / 2; other.columns <= 2 * best.columns; ++other.columns) {
    if (Roughness(other, glance) < 2 * best.roughness && 1.2 * Roughness(other) < best.roughness)
      return true;
  }
  return false;
}

// Whether it is clearly land, and clearly smoother than any other shape.
bool IsClear(const Reading& best, const std::vector<Reading>& readings, bool widthKnown) {
  constexpr double margin = 1.5;
  return best.roughness < roughestLand && (widthKnown || !HasBetterWidth(best)) &&
         std::ranges::none_of(readings, [&](const Reading& other) {
           return (other.columns != best.columns || other.SampleSize() != best.SampleSize()) &&
                  other.roughness < margin * best.roughness;
         });
}

// 8 bits spread over 16 make two equal bytes, which would pass for two samples of a wider map.
bool IsDoubled(std::string_view data) {
  for (std::size_t at = 0; at + 1 < data.size(); at += 2) {
    if (data[at] != data[at + 1]) return false;
  }
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(data.size())));
  const bool enlarged =
      side * side == data.size() && (side < 8 || data.substr(0, side) == data.substr(side, side));
  return data.size() % 2 == 0 && !enlarged;
}

Reading ChooseReading(const Bytes& file, const std::string& extension, MapHints hints,
                      const io::Feedback& feedback) {
  using enum Layout;
  const bool srtm = extension == ".hgt", given = hints.layout != Auto && hints.layout < Grey;
  std::vector<Layout> types{U8, U16Le, F32Le, U16Be, F32Be};
  if (extension == ".r16") types = {U16Le, U16Be};
  if (extension == ".r32") types = {F32Le, F32Be};
  if (types[0] == U8 && IsDoubled(file.data)) std::erase(types, U8);
  if (HighByteLeads(file.data)) std::erase(types, U16Le);
  if (srtm || given) types = {given ? hints.layout : I16Be};
  for (Layout& type : types) {
    const Layout twin = type == U16Le ? I16Le : I16Be;
    if (!given && (type == U16Le || type == U16Be) && LooksSigned({file.data, twin})) type = twin;
  }

  // NumPy's own types are tried only if the others give rough land, since other data can pass for
  // them.
  std::vector<Reading> readings = Readings(file.data, types, hints.columns);
  const auto least = [](const std::vector<Reading>& some) {
    return some.empty() ? 1 : std::ranges::min(some, {}, &Reading::roughness).roughness;
  };
  if (!srtm && !given && least(readings) > roughestLand / 3) {
    const std::vector<Reading> wide = Readings(file.data, {I32Le, F64Le}, hints.columns);
    if (least(wide) < roughestLand * least(readings)) readings = wide;
  }

  // The first type that makes the usual shape stands, unless another reading is far smoother.
  // A low byte is noise, so bytes that are smoother at all are samples of their own.
  const auto usual = std::ranges::find_if(readings, [&](const Reading& reading) {
    return hints.columns > 0 ? types.size() == 1 || readings.size() == 1
                             : IsUsualShape(reading, srtm);
  });
  const auto best = std::ranges::min_element(readings, {}, &Reading::roughness);
  const std::string remedy = "a level settles it with terrain.layout and terrain.columns";
  if (usual != readings.end()) {
    constexpr int fewestToJudge = 1024;
    const bool noise = best->roughness >= roughestLand;
    if (!given && noise && usual->Count() >= fewestToJudge &&
        !file.data.starts_with(file.data.substr(usual->SampleSize()))) {  // which is flat
      feedback.notice(file.name + ": has no header, and looks like noise as " + usual->Name() +
                      "; " + remedy);
    }
    const double margin = best->layout == U8 && usual->SampleSize() == 2 ? 1 : 3;
    if (srtm || noise || usual->roughness <= margin * best->roughness) return *usual;
  }

  if (srtm || best == readings.end() || !IsClear(*best, readings, hints.columns > 0)) {
    const std::string size = "its " + std::to_string(file.Size()) + " bytes";
    file.Fail("has no header, and " + size +
              (hints.columns > 0
                   ? " make no clear map of " + std::to_string(hints.columns) + " columns"
                   : " make no square map, nor clearly any other") +
              ": it may be cut short; if not, " + remedy);
  }
  if (hints.columns == 0 && !IsUsualShape(*best, false)) {
    feedback.notice(file.name + ": has no header, and looks like " + best->Name() +
                    "; if it is not, " + remedy);
  }
  return *best;
}

// An SRTM tile covers one degree each way, and is named after its south-west corner: N60E010.
std::optional<double> TileLatitude(const std::filesystem::path& path) {
  const std::string name = io::LowerName(path);
  for (std::size_t at = 0; at + 6 < name.size(); ++at) {
    const auto is = [&](int i, std::string_view any) { return any.find(name[at + i]) != any.npos; };
    if (!is(0, "ns") || !is(1, "012345678") || !is(2, "0123456789") || !is(3, "ew_")) continue;
    return std::stoi(name.substr(at + 1, 2)) * (is(0, "n") ? 1 : -1) + 0.5;
  }
  return std::nullopt;
}

}  // namespace

HeightGrid DecodeHeaderless(const Bytes& file, const std::filesystem::path& path, MapHints hints,
                            const io::Feedback& feedback) {
  const std::string extension = io::Extension(path);
  const Reading reading = ChooseReading(file, extension, hints, feedback);
  CheckImageSize(file, reading.columns, reading.Rows());
  HeightGrid grid{.width = reading.columns,
                  .height = reading.Rows(),
                  .values = std::vector<float>(reading.Count()),
                  .bitDepth = 8 * reading.SampleSize(),
                  .metres = extension == ".hgt"};
  for (int i = 0; i < reading.Count(); ++i) grid.values[i] = reading[i];
  if (reading.Signed() || grid.bitDepth >= 32) MarkVoids(grid);
  grid.white = grid.bitDepth >= 32                ? 1
               : reading.Signed() && !grid.metres ? 0
                                                  : (1 << grid.bitDepth) - 1;

  if (const std::optional<double> latitude = TileLatitude(path); latitude && grid.metres) {
    SetCell(grid, 1.0 / Vec2(grid.width - 1, grid.height - 1), latitude);
  }
  return grid;
}

}  // namespace formats
