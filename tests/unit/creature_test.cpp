// The shipped creatures keep their contract with the simulation, and any mesh can be simplified.
#include "catch.h"
#include "level/level_file.h"
#include "render/actors/glow.h"
#include "render/actors/simplify.h"
#include "scratch.h"

namespace {

struct Specimen {
  explicit Specimen(const std::string& name)
      : kind(ParseLevel("ai = \"hunter\"", "test.toml", SourceFolder() / "assets").kinds.at(name)),
        body(LoadGlowingBody(kind.appearance, SourceFolder() / "assets", Fit::Standing)) {}

  Vec3 At(int frame, int vertex) const {
    return Vec3(body.model.frames[frame][vertex]) * kind.height;
  }

  double Area(const std::vector<Model::Triangle>& triangles) const {
    double area = 0;
    for (const Model::Triangle& triangle : triangles)
      area += glm::length(AreaVector(body.model.frames[0], triangle.vertex));
    return area;
  }

  EnemyKind kind;
  LoadedBody body;
};

}  // namespace

TEST_CASE("Each creature has all six clips, a skin, and eyes that glow", "[creatures]") {
  const std::string name = GENERATE("stalker", "runner", "heavy");
  CAPTURE(name);
  const LoadedBody body = Specimen(name).body;
  std::string clips;
  for (const Clip& clip : body.clips) clips += clip.name + ' ';
  CHECK(clips == "stand run attack pain salute death ");
  CHECK(body.model.triangles.size() >= 600);
  CHECK(body.model.triangles.size() <= 1200);
  CHECK(body.skin.width == 512);
  // Two eyes and a fire; two eyes; one eye and three mortars.
  CHECK(FindHalos(body).size() == (name == "stalker" ? 3U : name == "runner" ? 2U : 4U));
}

TEST_CASE("A planted foot stays where it is while the body covers its kind's stride",
          "[creatures]") {
  const std::string name = GENERATE("stalker", "runner", "heavy");
  const Specimen specimen(name);
  const Clip& run = specimen.body.ClipFor(Action::Run);
  const double advance = specimen.kind.stride / run.count;
  constexpr double soleHeight = 0.005, quantum = 0.03;  // metres
  int planted = 0;
  for (int i = 0; i < run.count; ++i) {
    const int from = run.first + i, to = run.first + (i + 1) % run.count;
    // The least slip of all that touches the ground: a toe may drag while its heel stands.
    double slip = farthest;
    for (int vertex = 0; vertex < std::ssize(specimen.body.model.frames[0]); ++vertex) {
      const Vec3 before = specimen.At(from, vertex), after = specimen.At(to, vertex);
      if (before.z > soleHeight || after.z > soleHeight) continue;
      slip = std::min(slip, glm::distance(before, after + Vec3(advance, 0, 0)));
    }
    if (slip == farthest) continue;
    CAPTURE(name, i);
    CHECK(slip < quantum);
    ++planted;
  }
  CHECK(planted >= run.count / 2);
}

TEST_CASE("A simplified mesh meets its budget and keeps most of its surface", "[creatures]") {
  const std::string name = GENERATE("stalker", "runner", "heavy");
  const Specimen specimen(name);
  const Model& model = specimen.body.model;
  const auto simple = Simplify(model, model.triangles, 140, {0, 10});
  CAPTURE(name);
  CHECK(simple.size() <= 140);
  CHECK(simple.size() >= 130);
  CHECK(specimen.Area(simple) > 0.6 * specimen.Area(model.triangles));
}
