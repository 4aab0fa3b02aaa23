// The shipped creatures keep their contract with the simulation, and any mesh can be simplified.
#include <algorithm>

#include "catch.h"
#include "formats/models/body.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "render/figures/glow.h"
#include "render/figures/simplify.h"
#include "scratch.h"

namespace {

// What each model was made for, in metres, and how many of its parts glow.
struct Species {
  std::string name;
  double height, stride;
  std::size_t halos;
  std::size_t mostTriangles = 1200;
};

const std::vector<Species> allSpecies = {
    {"stalker", 3.3, 3.75, 3},    // two eyes and a fire
    {"runner", 1.4, 4.2, 2},      // two eyes
    {"heavy", 3.0, 2.5, 4},       // one eye and three mortars
    {"elder", 4.8, 5.45, 4},      // two eyes and two fires
    {"statue", 2.8, 4.4, 2},      // two eyes
    {"basilisk", 2.2, 2.8, 1},    // one eye
    {"spitter", 2.4, 3.0, 3},     // two eyes and a snout
    {"warden", 7, 5.2, 8, 2000},  // there is only ever one
};

struct Specimen : Species {
  explicit Specimen(const Species& species)
      : Species(species),
        body(LoadBody({.model = {"models/" + name + ".md2"}}, SourceFolder() / "assets", {},
                      Fit::Standing)) {}

  const Clip& Named(const std::string& clipName) const {
    const auto found = std::ranges::find(body.model.clips, clipName, &Clip::name);
    REQUIRE(found != body.model.clips.end());
    return *found;
  }

  int VertexCount() const { return static_cast<int>(body.model.frames[0].size()); }

  Vec3 At(int frame, int vertex) const { return Vec3(body.model.frames[frame][vertex]) * height; }

  Vec3 Extent(int frame) const {
    Vec3 low(farthest), high(-farthest);
    for (int vertex = 0; vertex < VertexCount(); ++vertex) {
      low = glm::min(low, At(frame, vertex));
      high = glm::max(high, At(frame, vertex));
    }
    return high - low;
  }

  // The farthest that any vertex moves between two frames.
  double Change(int from, int to) const {
    double most = 0;
    for (int vertex = 0; vertex < VertexCount(); ++vertex)
      most = std::max(most, glm::distance(At(from, vertex), At(to, vertex)));
    return most;
  }

  double Area(const std::vector<Model::Triangle>& triangles) const {
    double area = 0;
    for (const Model::Triangle& triangle : triangles)
      area += glm::length(AreaVector(body.model.frames[0], triangle.vertex));
    return area;
  }

  LoadedBody body;
};

}  // namespace

TEST_CASE("Each creature has all nine clips, a skin, and eyes that glow", "[creatures]") {
  const Specimen specimen(GENERATE(from_range(allSpecies)));
  CAPTURE(specimen.name);
  const LoadedBody& body = specimen.body;
  std::string clips;
  for (const Clip& clip : body.model.clips)
    clips += clip.name + ' ' + std::to_string(clip.first) + ' ';
  CHECK(clips ==
        "stand 0 run 8 attack 28 pain 48 salute 56 death 72 rear 93 freeze 118 charge 126 ");
  CHECK(body.model.triangles.size() >= 600);
  CHECK(body.model.triangles.size() <= specimen.mostTriangles);
  CHECK(body.skin.width == 512);
  CHECK(FindHalos(body).size() == specimen.halos);
}

TEST_CASE("Every shipped kind has the stride that its model was made for", "[creatures]") {
  const std::string land = GENERATE("valley", "dunes", "glacier");
  const Definition level =
      ParseLevel("include = [\"" + land + "\"]", "test.toml", SourceFolder() / "assets");
  for (const auto& entry : level.kinds) {
    const KindTable& kind = entry.second;
    CAPTURE(land, entry.first);
    const auto species = std::ranges::find_if(allSpecies, [&](const Species& candidate) {
      return kind.appearance.model.text.ends_with("/" + candidate.name + ".md2");
    });
    REQUIRE(species != allSpecies.end());
    CHECK(std::abs(kind.stride - species->stride * kind.height / species->height) < 0.02);
  }
}

TEST_CASE("A planted foot stays where it is while the body covers its kind's stride",
          "[creatures]") {
  const Specimen specimen(GENERATE(from_range(allSpecies)));
  const Clip& gait = specimen.Named(GENERATE("run", "charge"));
  CAPTURE(specimen.name, gait.name);
  const double advance = specimen.stride / gait.count;
  constexpr double soleHeight = 0.005, quantum = 0.03;  // metres
  int planted = 0;
  for (int i = 0; i < gait.count; ++i) {
    const int from = gait.first + i, to = gait.first + (i + 1) % gait.count;
    // The least slip of all that touches the ground: a toe may drag while its heel stands.
    double slip = farthest;
    for (int vertex = 0; vertex < specimen.VertexCount(); ++vertex) {
      const Vec3 before = specimen.At(from, vertex), after = specimen.At(to, vertex);
      if (before.z > soleHeight || after.z > soleHeight) continue;
      slip = std::min(slip, glm::distance(before, after + Vec3(advance, 0, 0)));
    }
    if (slip == farthest) continue;
    CAPTURE(i);
    CHECK(slip < quantum);
    ++planted;
  }
  CHECK(planted >= gait.count / 2);
}

TEST_CASE("A rear grows out of the run, and ends taller and wider than the creature stands",
          "[creatures]") {
  const Specimen specimen(GENERATE(from_range(allSpecies)));
  CAPTURE(specimen.name);
  const Clip& rear = specimen.Named("rear");
  CHECK(specimen.Change(specimen.Named("run").first, rear.first) < 0.03);
  const Vec3 growth = specimen.Extent(rear.first + rear.count - 1) / specimen.Extent(0);
  CHECK(growth.y > 1.25);
  CHECK(growth.z > 1.05);
}

TEST_CASE("A frozen creature trembles faintly, well below the height of its rear", "[creatures]") {
  const Specimen specimen(GENERATE(from_range(allSpecies)));
  CAPTURE(specimen.name);
  const Clip &freeze = specimen.Named("freeze"), &rear = specimen.Named("rear");
  for (int i = 1; i < freeze.count; ++i) {
    const double tremble = specimen.Change(freeze.first, freeze.first + i) / specimen.height;
    CHECK(tremble > 0);
    CHECK(tremble < 0.06);
  }
  CHECK(specimen.Extent(freeze.first).z < 0.85 * specimen.Extent(rear.first + rear.count - 1).z);
}

TEST_CASE("The statue stands dead still", "[creatures]") {
  const Specimen statue(*std::ranges::find(allSpecies, "statue", &Species::name));
  const Clip& stand = statue.Named("stand");
  for (int i = 1; i < stand.count; ++i) CHECK(statue.Change(stand.first, stand.first + i) == 0);
}

TEST_CASE("A simplified mesh meets its budget and keeps most of its surface", "[creatures]") {
  const Specimen specimen(GENERATE(from_range(allSpecies)));
  const Model& model = specimen.body.model;
  const std::size_t budget = 140 * specimen.mostTriangles / 1200;
  const auto simple = Simplify(model, model.triangles, budget, {0, 10});
  CAPTURE(specimen.name);
  CHECK(simple.size() <= budget);
  CHECK(simple.size() >= budget - 10);
  CHECK(specimen.Area(simple) > 0.6 * specimen.Area(model.triangles));
}
