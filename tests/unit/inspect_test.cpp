// What `inspect` says of made files, and of real ones.
#include <cstdlib>

#include "catch.h"
#include "fixtures.h"
#include "formats/images/image_file.h"
#include "inspected.h"
#include "namespaces.h"

TEST_CASE("Inspect describes a model, an image and a level", "[inspect]") {
  const Scratch scratch;
  const auto model = Inspected(
      scratch.Write("a.bin", Md2Fixture{.frames = {"a\"1", "b"}, .triangles = false}.File()));
  CHECK(model["skin"].is_null());
  CHECK(model["clips"][0] == nlohmann::json{{"name", "a\""}, {"first", 0}, {"count", 1}});
  CHECK(model["bounds"]["last"]["max"] == nlohmann::json{266, 275, 225});
  CHECK(Inspected(scratch.Write("a.raw", Packed(1, {1, 2, 3, 249}))) ==
        nlohmann::json{{"kind", "image"},
                       {"width", 2},
                       {"height", 2},
                       {"bit_depth", 8},
                       {"min", 1},
                       {"max", 249},
                       {"mean", 0.25}});

  const auto level = scratch.Write("a.toml", R"(name = "é \"%s\" \u001b[2J")");
  CHECK(Inspected(level)["name"] == "é \"%s\" \x1b[2J");
  std::ostringstream text;
  Inspect(ToUtf8(level), scratch.folder, false, text);
  CHECK(text.str().starts_with("kind: \"level\"\nname: \"é \\\"%s\\\" \\u001b[2J\"\n"));
}

TEST_CASE("Inspect counts the stages of a hunt", "[inspect]") {
  const Scratch scratch;
  const auto hunt =
      Inspected(scratch.Write("a.toml", "ai = 'hunter'\ninclude = 'hunt'\n[[stage]]\n[[stage]]"));
  CHECK(hunt["stages"] == 2);
  CHECK(hunt["waves"] == 0);
}

// Hidden: scripts/test.sh asks for it when it has the files, and else counts it as skipped.
TEST_CASE("Real files give the values that an independent reader found", "[.][samples]") {
  const char* named = std::getenv("BLINDSIDE_SAMPLES");
  REQUIRE(named != nullptr);
  const std::filesystem::path folder = ToPath(named);
  const auto samples = nlohmann::json::parse(ReadFile(folder / "expected.json"));
  REQUIRE_FALSE(samples.empty());
  for (const auto& sample : samples) {
    const std::filesystem::path file = folder / ToPath(sample["file"].get<std::string>());
    const nlohmann::json wanted = sample["expect"].flatten();
    nlohmann::json facts = Inspected(file);
    if (facts["kind"] == "image") {
      const HeightMap map = ReadHeightMap(file);
      const auto& grey = map.samples;
      facts["corners_tl_tr_bl_br"] = {grey[0], grey[map.width - 1], grey[grey.size() - map.width],
                                      grey.back()};
      const Image image = ReadImage(file);
      for (const auto& [key, rows] :
           {std::pair{"mean_rgb", image.height}, {"mean_rgb_top_row", 1}}) {
        Vec3 sum{0};
        for (int i = 0; i < rows * image.width * 3; ++i)
          sum[i % 3] += image.rgba[i / 3 * 4 + i % 3];
        sum /= rows * image.width;
        facts[key] = {sum.x, sum.y, sum.z};
      }
    } else {
      if (facts["skin"].is_string())
        facts["skin"] = facts["skin"].get<std::string>().substr(ToUtf8(folder / "").size());
      CHECK(facts["clips"].size() == sample["expect"]["clips"].size());
    }
    const nlohmann::json found = facts.flatten();
    const bool rounded = Extension(file) == ".jpg" ||
                         sample["quirks"].dump().find("channels_differ") != std::string::npos;
    for (const auto& [key, value] : wanted.items()) {
      INFO(sample["file"] << key);
      const bool level = key == "/min" || key == "/max" || key.starts_with("/corners");
      const double margin = key.starts_with("/bounds")     ? 0.001
                            : key == "/mean"               ? 0.005
                            : key.starts_with("/mean_rgb") ? 1
                            : level && rounded             ? 2
                                                           : 0;
      if (margin == 0 || value.is_null()) {
        CHECK(found.at(key) == value);
      } else {
        CHECK(std::abs(found.at(key).get<double>() - value.get<double>()) <= margin);
      }
    }
  }
}
