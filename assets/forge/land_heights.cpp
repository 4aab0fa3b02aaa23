// The height maps. Each is a floor made for play, ringed by mountains that rain has worn down.
#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "base/random.h"
#include "campaign/noise.h"
#include "formats/images/image_file.h"
#include "io/files.h"
#include "jobs.h"
#include "namespaces.h"

namespace {

constexpr double mapWidth = 2048, mapHeight = 480;  // `size` and `height` in the level files
constexpr int fineSamples = 1025, coarseSamples = 513;
constexpr double lakeLevel = 4, lakeBed = 3.15;

using Relief = std::function<double(Vec2)>;

double Ease(double from, double to, double x) { return glm::smoothstep(from, to, x); }

// Sharp crests where the noise crosses zero. Fine octaves show only on the crests of coarse ones.
double Crests(Vec2 p, int octaves) {
  double sum = 0, strength = 0.55, exposure = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    const double crest = std::pow(1 - std::abs(Noise(p)), 2);
    sum += strength * exposure * crest;
    exposure = std::min(1.4 * crest, 1.0);
    strength *= 0.48;
    p = Vec2(1.6 * p.x - 1.2 * p.y, 1.2 * p.x + 1.6 * p.y) + 3.7;
  }
  return sum;
}

Vec2 Warped(Vec2 p, double wavelength, double amount) {
  return p + amount * Vec2(FractalNoise(p / wavelength + 2.3, 3),
                           FractalNoise(p / wavelength + 17.1, 3));
}

double Hillock(Vec2 p, Vec2 centre, double radius, double height) {
  return height * std::exp(-std::pow(glm::distance(p, centre) / radius, 2));
}

// A hill that can be climbed from behind, and ends in a cliff on the side that faces `bearing`.
double Crag(Vec2 p, Vec2 centre, double radius, double height, double bearing) {
  const double ahead = glm::dot(p - centre, Heading(bearing)) + 2.5 * Noise(p / 11.0);
  return Hillock(p, centre, radius, height) * (1 - Ease(0, 5, ahead));
}

// Sinks a lake into ground of height `z`, and keeps all other ground dry.
double WithLake(double z, Vec2 p, Vec2 centre, Vec2 radii) {
  const double out = glm::length((p - centre) / radii) + 0.22 * FractalNoise(p / 60.0, 3);
  const double dry = lakeLevel + 0.8 + std::log1p(std::exp(z - lakeLevel - 0.8));
  return glm::mix(glm::mix(lakeBed, lakeLevel, Ease(0.62, 0.86, out)), dry, Ease(0.74, 1.3, out));
}

// Low toward the sun, so that it shines in; and falling away at the map's edge.
double Skyline(Vec2 p, double sunBearing) {
  const double sunward = glm::dot(Unit(p), Heading(sunBearing));
  return (1 - 0.74 * Ease(0.62, 0.96, sunward)) * (1 - 0.85 * Ease(880, 1024, glm::length(p)));
}

double Alps(Vec2 p, double sunBearing, Vec2 place) {
  const Vec2 q = Warped(p, 300, 80);
  const double out = glm::distance(q, Vec2(0, 30));
  const double foothills = 70 * Ease(175, 440, out) * Crests(q / 230.0 + place, 3);
  const double peaks =
      350 * std::pow(Ease(270, 860, out), 1.1) * (0.15 + Crests(q / 440.0 + place, 6));
  return (foothills + peaks) * Skyline(p, sunBearing);
}

double Mesas(Vec2 p, double sunBearing) {
  const Vec2 q = Warped(p, 300, 80);
  const double bed =
      FractalNoise(q / 230.0 + 31.4, 4) + 0.66 * Ease(230, 650, glm::length(q)) - 0.56;
  const double terraces = 34 * Ease(-0.14, 0.1, bed) + 56 * Ease(0.08, 0.13, bed) +
                          14 * Ease(0.2, 0.3, bed) + 50 * Ease(0.3, 0.34, bed);
  return terraces * Ease(250, 330, glm::length(p)) * Skyline(p, sunBearing);
}

double ValleyFloor(Vec2 p) {
  const double rolling = 8.5 + 4.2 * FractalNoise(p / 95.0 + 7.7, 3) + 0.25 * Noise(p / 9.0);
  const double hills = Hillock(p, {6, -78}, 60, 11) + Hillock(p, {66, 84}, 34, 12) +
                       Hillock(p, {-48, -18}, 15, 4.5) + Hillock(p, {40, 6}, 14, 4) +
                       Hillock(p, {-84, -66}, 19, 6) + Hillock(p, {74, -78}, 15, 4) +
                       Hillock(p, {-18, -112}, 13, 3) + Crag(p, {88, -12}, 22, 8, 170) +
                       Crag(p, {-96, 2}, 20, 7.5, 60);
  return WithLake(rolling + hills, p, {-42, 128}, {92, 112});
}

double GlacierFloor(Vec2 p) {
  const double rolling = 9 + 3.6 * FractalNoise(p / 85.0 + 21.3, 3) + 0.2 * Noise(p / 8.0);
  const double moraine = 3.2 * Crests(p / 75.0 + 5.5, 1) * Ease(20, 60, glm::length(p));
  const double hills = Hillock(p, {0, -80}, 55, 9) + Hillock(p, {72, 104}, 36, 14) +
                       Hillock(p, {-62, -44}, 16, 5) + Hillock(p, {34, -4}, 13, 3.5) +
                       Hillock(p, {52, -98}, 15, 4) + Crag(p, {84, -30}, 24, 8, 150) +
                       Crag(p, {-70, 16}, 20, 7, 200) + Crag(p, {-64, -96}, 18, 6, 110);
  return WithLake(rolling + moraine + hills, p, {-30, 136}, {84, 104});
}

// Sand climbs the long windward side of each wave, and slips down the short one.
double DuneFloor(Vec2 p) {
  constexpr double wavelength = 74, windward = 0.64;
  const double phase = glm::fract(glm::dot(Warped(p, 110, 26), Heading(200)) / wavelength + 0.55);
  const double up = phase / windward, down = (1 - phase) / (1 - windward);
  const double blunt = std::max(0.3 - std::abs(up - down), 0.0);  // a sharp crest would be jagged
  const double rise = std::min(up, down) - blunt * blunt / 1.2;
  const double tallest =
      2 + 8 * Ease(10, 60, glm::distance(p, Vec2(0, -64))) + 8 * Ease(110, 240, glm::length(p));
  const double dunes = tallest * std::pow(rise, 1.35) * (0.8 + 0.4 * Noise(p / 110.0 + 4.4));
  return 8 + dunes + 3.5 * FractalNoise(p / 170.0, 2) + Hillock(p, {0, -80}, 58, 13) +
         Crag(p, {-78, 34}, 20, 7, 20) + Crag(p, {84, -52}, 19, 6.5, 100);
}

// Mountains on a coarse grid, and the weather that works on them.
class Massif {
 public:
  explicit Massif(const Relief& relief) : z_(cells) {
    for (int cell = 0; cell < cells; ++cell) {
      const Vec2 place = Vec2(cell % side, cell / side) * spacing - mapWidth / 2;
      const double z = relief(place);
      z_[cell] = z + random_.Between(0, 0.03) * std::min(z, 10.0);
    }
  }

  // Rain runs downhill from cell to cell. The more cells a stream drains, the deeper it cuts.
  void Rain() {
    constexpr double cutting = 0.05, largestStream = 900;
    std::vector<int> highestFirst(cells), outflow(cells);
    std::iota(highestFirst.begin(), highestFirst.end(), 0);
    std::ranges::stable_sort(highestFirst, [&](int a, int b) { return z_[a] > z_[b]; });
    std::vector<double> drained(cells, 1);
    for (const int cell : highestFirst) {
      outflow[cell] = Downhill(cell);
      if (outflow[cell] != cell) drained[outflow[cell]] += drained[cell];
    }
    for (auto cell = highestFirst.rbegin(); cell != highestFirst.rend(); ++cell) {
      const double cut = cutting * std::sqrt(std::min(drained[*cell], largestStream));
      z_[*cell] = (z_[*cell] + cut * z_[outflow[*cell]]) / (1 + cut);
    }
  }

  // Rock that stands steeper than `angle` crumbles onto its neighbours.
  void Slump(double angle) {
    const double tallestStep = spacing * Sin(angle) / Cos(angle);
    for (int cell = side; cell < cells - side; ++cell) {
      for (const int neighbour : {cell - 1, cell + 1, cell - side, cell + side}) {
        const double fallen = std::max(z_[cell] - z_[neighbour] - tallestStep, 0.0) / 4;
        z_[cell] -= fallen;
        z_[neighbour] += fallen;
      }
    }
  }

  double At(Vec2 place) const {
    const Vec2 grid = glm::clamp((place + mapWidth / 2) / spacing, 0.0, side - 1.001);
    const Vec2 t = glm::fract(grid);
    const int cell = static_cast<int>(grid.y) * side + static_cast<int>(grid.x);
    return glm::mix(glm::mix(z_[cell], z_[cell + 1], t.x),
                    glm::mix(z_[cell + side], z_[cell + side + 1], t.x), t.y);
  }

 private:
  static constexpr int side = coarseSamples, cells = side * side;
  static constexpr double spacing = mapWidth / (side - 1);

  // The neighbour that water runs to. A little chance keeps streams off the grid's diagonals.
  int Downhill(int cell) {
    const int x = cell % side, y = cell / side;
    if (x == 0 || y == 0 || x == side - 1 || y == side - 1) return cell;
    int best = cell;
    double steepest = 0;
    for (const int step : {-side - 1, -side, -side + 1, -1, 1, side - 1, side, side + 1}) {
      const double run = std::abs(step) == 1 || std::abs(step) == side ? 1 : std::sqrt(2.0);
      const double slope = (z_[cell] - z_[cell + step]) / run * random_.Between(0.5, 1);
      if (slope <= steepest) continue;
      steepest = slope;
      best = cell + step;
    }
    return best;
  }

  std::vector<double> z_;
  Random random_{1};
};

void WriteLand(const std::filesystem::path& file, const Relief& floor, const Relief& mountains,
               int storms, double steepest) {
  Massif massif(mountains);
  for (int storm = 0; storm < storms; ++storm) {
    massif.Rain();
    massif.Slump(steepest);
  }
  HeightMap map{fineSamples, fineSamples, {}, 16};
  for (int row = 0; row < fineSamples; ++row) {
    for (int column = 0; column < fineSamples; ++column) {
      const Vec2 p = (Vec2(column, fineSamples - 1 - row) / (fineSamples - 1.0) - 0.5) * mapWidth;
      const double z = std::clamp(floor(p) + massif.At(p), 0.0, mapHeight);
      map.samples.push_back(static_cast<std::uint16_t>(std::lround(z / mapHeight * 65535)));
    }
  }
  WriteFileAtomically(file, EncodePng(map));
}

}  // namespace

void MakeHeightMaps(const std::filesystem::path& assets) {
  const std::filesystem::path folder = assets / "land";
  std::filesystem::create_directories(folder);
  WriteLand(
      folder / "valley.png", ValleyFloor,
      [](Vec2 p) {
        return Alps(p, 127, {3.3, 9.1});
      },
      22, 49);
  WriteLand(
      folder / "dunes.png", DuneFloor, [](Vec2 p) { return Mesas(p, 52); }, 2, 80);
  WriteLand(
      folder / "glacier.png", GlacierFloor,
      [](Vec2 p) {
        return Alps(p, 156, {14.6, 2.4});
      },
      22, 50);
}
