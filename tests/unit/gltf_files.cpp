// glTF files of every kind: their geometry, what moves it, their colours, and what is refused.
#include <cstdlib>
#include <sstream>

#include "catch.h"
#include "formats/images/image_file.h"
#include "formats/models/body.h"
#include "formats/models/gltf/gltf.h"
#include "fuzz/model_targets.h"
#include "gltf_fixture.h"
#include "inspected.h"
#include "level/level_file.h"
#include "namespaces.h"
#include "render/figures/glow.h"
#include "replay/own_files.h"
#include "scratch.h"

namespace {

using Gltf = GltfFixture;

constexpr double halfRoot2 = 0.70710678118654752;

// Every corner of every triangle, to three decimals, at a share of the first animation.
std::string GltfCorners(const Gltf& file, double share = 0) {
  const GltfModel model = DecodeGltf(file.Glb(), "a.glb");
  const std::vector<glm::vec3> frame = model.rig.Posed(0, share);
  std::ostringstream text;
  for (const Model::Triangle& triangle : model.triangles) {
    for (const int vertex : triangle.vertex) {
      const glm::vec3 corner = glm::round(frame[vertex] * 1000.0F) / 1000.0F + 0.0F;
      text << corner.x << ',' << corner.y << ',' << corner.z << ' ';
    }
  }
  return text.str();
}

LoadedBody GltfBody(const Gltf& file, Fit fit = Fit::Standing, const Feedback& feedback = {}) {
  const Scratch scratch;
  scratch.Write("a.gltf", file.Text());
  return LoadBody({.model = {"a.gltf"}}, scratch.folder, feedback, fit);
}

// What an image of the body shows at a point of a triangle, given by its corners' weights.
glm::ivec4 GltfTexel(const LoadedBody& body, const Image& image, glm::vec3 weights,
                     int triangle = 0) {
  const auto& uv = body.model.triangles[triangle].uv;
  return glm::round(255.0F *
                    SkinAt(image, uv[0] * weights.x + uv[1] * weights.y + uv[2] * weights.z));
}

std::string GltfColour(const LoadedBody& body, glm::vec3 weights = glm::vec3(1.0F / 3),
                       int triangle = 0) {
  const glm::ivec4 texel = GltfTexel(body, body.skin, weights, triangle);
  return Hex(texel.r << 16 | texel.g << 8 | texel.b, 6);
}

// Red and green, above blue and a clear white.
std::string QuarteredPng() {
  return EncodePng(Image{2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 0}});
}

Gltf::Json QuarteredImage() {
  return {{"uri", "data:image/png;base64," + ToBase64(QuarteredPng())}};
}

}  // namespace

TEST_CASE("A glTF scene is placed by its nodes, and only that scene", "[gltf]") {
  Gltf file;
  file.json["nodes"] = Gltf::Json::parse(R"([
      {"mesh": 0, "translation": [1, 0, 0], "rotation": [0, 0, 0.70710678, 0.70710678], "scale": [3, 1, 1]},
      {"mesh": 0, "children": [0], "matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 0,0,5,1]},
      {"mesh": 0}])");
  file.json["scenes"] = Gltf::Json::parse(R"([{"nodes": [2]}, {"nodes": [1]}])");
  file.json["scene"] = 1.0;
  CHECK(GltfCorners(file) == "0,0,5 2,0,5 0,4,5 2,0,5 2,6,5 -2,0,5 ");
}

TEST_CASE("A mirrored node keeps its faces outward", "[gltf]") {
  Gltf file;
  file.Node()["scale"] = {-1, 1, 1};
  CHECK(GltfCorners(file) == "0,2,0 -1,0,0 0,0,0 ");
}

TEST_CASE("Lists, strips and fans become triangles, and lines do not", "[gltf]") {
  Gltf file({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
  file.Primitive()["mode"] = 5;
  CHECK(GltfCorners(file) == "0,0,0 1,0,0 0,1,0 1,0,0 1,1,0 0,1,0 ");
  file.Primitive()["mode"] = 6;
  file.Primitive()["indices"] =
      file.Accessor("SCALAR", {0, 1, 3, 2}, GENERATE(Gltf::uint8, Gltf::uint16, Gltf::uint32));
  CHECK(GltfCorners(file) == "1,0,0 1,1,0 0,0,0 1,1,0 0,1,0 0,0,0 ");
  file.Primitive()["mode"] = 1;
  CHECK_FAILS(GltfBody(file), "has no triangles");
}

TEST_CASE("Accessors may be interleaved, normalised or sparse", "[gltf]") {
  Gltf file({9, 1, 2, 3, 9, 4, 5, 6, 9, 7, 8, 0});
  file.json["bufferViews"][0]["byteStride"] = 16;
  file.json["accessors"][0].update({{"count", 3}, {"byteOffset", 4}});
  CHECK(GltfCorners(file) == "1,2,3 4,5,6 7,8,0 ");

  file.json["accessors"][0]["sparse"] = {
      {"count", 1},
      {"indices", {{"bufferView", file.View({2}, Gltf::uint8)}, {"componentType", Gltf::uint8}}},
      {"values", {{"bufferView", file.View({-1, -2, -3})}}}};
  CHECK(GltfCorners(file) == "1,2,3 4,5,6 -1,-2,-3 ");
  file.json["accessors"][0].erase("bufferView");
  CHECK(GltfCorners(file) == "0,0,0 0,0,0 -1,-2,-3 ");

  file.Attribute("POSITION", file.Accessor("VEC3", {-32768, 0, 0, 32767, 0, 0, 0, 16384, 0},
                                           Gltf::int16, true));
  CHECK(GltfCorners(file) == "-1,0,0 1,0,0 0,0.5,0 ");
  file.Attribute("POSITION", file.Accessor("VEC3", {-128, 0, 0, 127, 0, 0, 0, 5, 0}, Gltf::int8));
  CHECK(GltfCorners(file) == "-128,0,0 127,0,0 0,5,0 ");
}

TEST_CASE("Animations step, run straight, turn the short way, or follow a spline", "[gltf]") {
  Gltf step, linear, turn, cubic;
  step.Animate("a", 0, "translation", {0, 0, 0, 0, 0, 8}, "STEP");
  CHECK(GltfCorners(step, 0.9).starts_with("0,0,0 "));
  CHECK(GltfCorners(step, 1).starts_with("0,0,8 "));
  linear.Animate("a", 0, "scale", {1, 1, 1, 5, 1, 1});
  CHECK(GltfCorners(linear, 0.25) == "0,0,0 2,0,0 0,2,0 ");
  turn.Animate("a", 0, "rotation", {0, 0, 0, 1, 0, 0, -halfRoot2, -halfRoot2});
  CHECK(GltfCorners(turn, 1.0 / 3) == "0,0,0 0.866,0.5,0 -1,1.732,0 ");
  // x is t³, and y is t.
  cubic.Animate("a", 0, "translation", {9, 9, 9, 0, 0, 0, 0, 1, 0, 3, 1, 0, 1, 1, 0, 9, 9, 9},
                "CUBICSPLINE");
  CHECK(GltfCorners(cubic, 0.2).starts_with("0.008,0.2,0 "));
}

TEST_CASE("A skin blends its joints, under an armature in centimetres", "[gltf]") {
  Gltf file;
  file.json["nodes"] = Gltf::Json::parse(R"([{"scale": [0.01, 0.01, 0.01], "children": [1, 2]},
      {"mesh": 0, "skin": 0, "translation": [700, 0, 0]}, {"children": [3]}, {"translation": [0, 100, 0]}])");
  const int binds =
      file.Accessor("MAT4", {100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, 0,    0, 1,
                             100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, -100, 0, 1});
  file.json["skins"][0] = {{"joints", {2, 3}}, {"inverseBindMatrices", binds}};
  file.Attribute("JOINTS_0",
                 file.Accessor("VEC4", {0, 9, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}, Gltf::uint8));
  file.Attribute("WEIGHTS_0", file.Accessor("VEC4", {255, 0, 0, 0, 100, 0, 0, 0, 255, 0, 0, 0},
                                            Gltf::uint8, true));
  file.Attribute("JOINTS_1",
                 file.Accessor("VEC4", {0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0}, Gltf::uint8));
  file.Attribute("WEIGHTS_1",
                 file.Accessor("VEC4", {0, 0, 0, 0, 100, 0, 0, 0, 0, 0, 0, 0}, Gltf::uint8, true));
  file.Animate("bend", 3, "rotation", {0, 0, 0, 1, 0, 0, halfRoot2, halfRoot2});
  CHECK(GltfCorners(file, 0) == "0,0,0 1,0,0 0,2,0 ");
  CHECK(GltfCorners(file, 1) == "0,0,0 1,1,0 -1,1,0 ");
}

TEST_CASE("Morph targets follow their weights, at rest and animated", "[gltf]") {
  Gltf file;
  file.Primitive()["targets"][0]["POSITION"] = file.Accessor("VEC3", {0, 0, 4, 0, 0, 0, 0, 0, 0});
  file.Primitive()["targets"][1]["POSITION"] = file.Accessor("VEC3", {0, 0, 0, 0, 0, 0, 0, 2, 0});
  file.json["meshes"][0]["weights"] = {0.5, 0};
  CHECK(GltfCorners(file) == "0,0,2 1,0,0 0,2,0 ");
  file.Animate("a", 0, "weights", {0, 0, 1, 2});
  CHECK(GltfCorners(file, 0.25) == "0,0,1 1,0,0 0,3,0 ");
}

TEST_CASE("A glTF stands upright, faces forward, and is in metres when held", "[gltf]") {
  const Gltf file({0, 0, 0, 1, 0, 0, 0, 2, 0.5});  // its top leans forward
  const LoadedBody body = GltfBody(file);
  REQUIRE(body.model.frames.size() == 1);
  CHECK(body.model.frames[0][2] == glm::vec3(0.125, -0.25, 1));
  CHECK_FALSE(body.hasDeathClip);
  CHECK(GltfBody(file, Fit::AsMade).model.frames[0][2] == glm::vec3(16, 0, 64));
}

TEST_CASE("A glTF that was exported with z up is stood up", "[gltf]") {
  const double up = GENERATE(1, -1);
  std::string notice;
  const Gltf file({-1, 0.25 * up, 0, 1, 0.25 * up, 0, -1, -0.25 * up, 2 * up});
  const LoadedBody body =
      GltfBody(file, Fit::Standing, {[&](const std::string& line) { notice = line; }});
  CHECK(body.model.frames[0][2] == glm::vec3(0.125, -0.5, 1));
  CHECK(notice.find("stood up") != std::string::npos);
}

TEST_CASE("A glTF is turned only if its sides and its toes agree that it faces another way",
          "[gltf]") {
  const auto nose = [](double degrees, double left) {
    Gltf file({-1, 0, 0, 1, 0, 0, 0, 2, 1});
    file.Node().update(
        {{"children", {1, 2, 3}}, {"rotation", {0, Sin(degrees / 2), 0, Cos(degrees / 2)}}});
    file.Node(1) = {{"name", "Foot.L"}, {"translation", {left, 0, 0}}};
    file.Node(2) = {{"name", "Foot.R"}, {"translation", {-left, 0, 0}}};
    file.Node(3) = {{"name", "Toes"}, {"translation", {0, 0, 1}}};
    return GltfBody(file).model.frames[0][2].x;
  };
  for (const double degrees : {0, 90, 180, 270}) CHECK(nose(degrees, 1) == Approx(0.25));
  CHECK(nose(0, -1) == Approx(0.25));
}

TEST_CASE("Only the clips that are played are baked, and a run stays on the spot", "[gltf]") {
  Gltf file;
  file.Animate("Dance", 0, "scale", {1, 1, 1, 2, 2, 2});
  file.Animate("Rig|Idle", 0, "translation", {0, 0, 0, 0, 0, 0});
  file.Animate("Rig|Run", 0, "translation", {0, 0, 0, 0, 2, 6});
  file.Animate("Death_A", 0, "translation", {0, 0, 0, 0, 0, -2});
  const LoadedBody body = GltfBody(file);
  CHECK(body.model.clips.size() == 3);
  const auto moved = [&](Pose pose) {
    const Keyframes keys = PickKeyframes(body.ClipFor(pose.action), pose);
    return body.model.frames[keys.from][0] - body.model.frames[0][0];
  };
  CHECK(distance(moved({Action::Run, 0.5}), glm::vec3(0, 0, 0.5)) < 1e-5);
  CHECK(distance(moved({Action::Death, 1}), glm::vec3(-1, 0, 0)) < 1e-5);
}

TEST_CASE("Vertices that a file splits at a seam are joined again", "[gltf]") {
  const Gltf file({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0});
  CHECK(GltfBody(file).model.frames[0].size() == 4);
}

TEST_CASE("Each primitive has its own material, and plain colours are linear", "[gltf]") {
  Gltf file;
  file.Texture({{"bufferView", file.ViewOfBytes(QuarteredPng())}}, {0, 0, 1, 0, 0, 1});
  Gltf::Json other = file.Primitive();
  other["material"] =
      file.Add("materials", {{"pbrMetallicRoughness", {{"baseColorFactor", {0.2159, 0, 1, 1}}}}});
  file.json["meshes"][0]["primitives"].push_back(other);
  const LoadedBody body = GltfBody(file);
  CHECK(GltfColour(body, {0.8, 0.1, 0.1}) == "ff0000");
  CHECK(GltfColour(body, {0.1, 0.8, 0.1}) == "00ff00");
  CHECK(GltfColour(body, {0.1, 0.1, 0.8}) == "0000ff");
  CHECK(GltfColour(body, {0.1, 0.1, 0.8}, 1) == "8000ff");
}

TEST_CASE("Textures repeat, clamp, mirror and are transformed", "[gltf]") {
  const auto stripes = [](int wrap, const Gltf::Json& transform = Gltf::Json::object()) {
    Gltf file;
    file.Texture(QuarteredImage(),
                 {-1, 0.25, 2, 0.25, 0, 0.3})["extensions"]["KHR_texture_transform"] = transform;
    file.json["textures"][0]["sampler"] = file.Add("samplers", {{"wrapS", wrap}});
    const LoadedBody body = GltfBody(file);
    std::string text;
    for (int i = 1; i < 12; i += 2) {
      const float along = static_cast<float>(i) / 12;
      const std::string colour = GltfColour(body, {1 - along, along, 0});
      text += colour == "ff0000" ? 'r' : colour == "00ff00" ? 'g' : colour == "0000ff" ? 'b' : 'w';
    }
    return text;
  };
  constexpr int repeat = 10497, clamp = 33071, mirror = 33648;
  CHECK(stripes(repeat) == "rgrgrg");
  CHECK(stripes(clamp) == "rrrggg");
  CHECK(stripes(mirror) == "grrggr");
  CHECK(stripes(repeat, {{"offset", {0.5, 0}}, {"scale", {1, 3}}}) == "wbwbwb");
  CHECK(stripes(repeat, {{"rotation", 1.5707963}}) == "brbrbr");
}

TEST_CASE("Vertex colours blend across a triangle, and tint its texture", "[gltf]") {
  Gltf file;
  file.Attribute("COLOR_0",
                 file.Accessor("VEC3", {255, 0, 0, 0, 255, 0, 0, 0, 255}, Gltf::uint8, true));
  const LoadedBody body = GltfBody(file);
  for (int corner = 0; corner < 3; ++corner) {
    glm::vec3 weights(0.125);
    weights[corner] = 0.75;
    CHECK(distance(glm::vec3(GltfTexel(body, body.skin, weights)), weights * 255.0F) < 64);
  }
  file.Attribute("COLOR_0", file.Accessor("VEC4", {0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1}));
  file.Texture(QuarteredImage(), {0.75, 0.75, 0.75, 0.75, 0.75, 0.75});
  CHECK(GltfColour(GltfBody(file)) == "00ffff");
}

TEST_CASE("Emitted light and the older diffuse colour show too", "[gltf]") {
  Gltf glowing, older;
  glowing.Material() = {{"emissiveFactor", {0, 1, 0}},
                        {"pbrMetallicRoughness", {{"baseColorFactor", {0, 0, 0, 1}}}}};
  CHECK(GltfColour(GltfBody(glowing)) == "00ff00");
  older.Material()["extensions"]["KHR_materials_pbrSpecularGlossiness"]["diffuseFactor"] = {1, 0, 0,
                                                                                            1};
  CHECK(GltfColour(GltfBody(older)) == "ff0000");
}

TEST_CASE("Only a material that says so has holes", "[gltf]") {
  Gltf file;
  file.Texture(QuarteredImage(), {0, 0, 1, 1, 0, 1});
  CHECK(GltfBody(file).cutOut.width == 0);
  file.Material()["alphaMode"] = GENERATE("MASK", "BLEND");
  const LoadedBody body = GltfBody(file);
  REQUIRE(body.cutOut.width > 0);
  CHECK(GltfTexel(body, body.cutOut, {0.8, 0.1, 0.1}).a == 255);
  CHECK(GltfTexel(body, body.cutOut, {0.1, 0.8, 0.1}).a == 0);
  CHECK(GltfTexel(body, body.skin, {0.8, 0.1, 0.1}).a == 0);  // nothing glows
}

TEST_CASE("A glTF that is drawn plain says why", "[gltf]") {
  std::string notices;
  const Feedback feedback{[&](const std::string& line) { notices += line + '\n'; }};
  Gltf file;
  GltfBody(file, Fit::Standing, feedback);
  CHECK(notices.find("has no texture and no colour") != std::string::npos);
  file.Texture({{"uri", "gone.png"}}, {0, 0, 1, 0, 0, 1});
  GltfBody(file, Fit::Standing, feedback);
  CHECK(notices.find("\"gone.png\", which is not in its folder") != std::string::npos);
}

TEST_CASE("A glTF's other files are found in its folder, and nowhere else", "[gltf]") {
  const Scratch scratch;
  Gltf file;
  file.Texture({{"uri", "art/h%C3%BCd%20+1.png"}}, {0, 0, 0.1, 0, 0, 0.1});
  const auto picture = scratch.Write("örc/art/hüd +1.png", QuarteredPng());
  const auto buffer = scratch.Write("örc/a b.bin", file.buffer);
  const Appearance appearance{
      .model = {ToUtf8(scratch.Write("örc/a.gltf", file.Text("a%20b.bin")))}};
  CHECK(GltfColour(LoadBody(appearance, "")) == "ff0000");

  // A level must not overwrite them, and its replay finds them again.
  const std::filesystem::path assets = SourceFolder() / "assets";
  Definition level = ParseLevel("", "a.toml", assets, {.enemy = appearance.model.text});
  CHECK(std::ranges::count(level.inputs, picture) == 1);
  CHECK(std::ranges::count(level.inputs, buffer) == 1);
  HideFolders(level);
  FindOwnFiles(level, scratch.folder / "a.jsonl", assets, {});
  CHECK(level.kinds.at("stalker").appearance.model == appearance.model);

  const auto outside = scratch.Write("outside.bin", file.buffer);
  for (const std::string& uri : {std::string("../outside.bin"), std::string("%2e%2e%2foutside.bin"),
                                 ToUtf8(outside), "file://" + ToUtf8(outside)}) {
    CHECK_FAILS(ReadGltf(scratch.Write("örc/a.gltf", file.Text(uri))), "not in its folder");
  }
}

TEST_CASE("A level's skin replaces a glTF's materials", "[gltf]") {
  const Scratch scratch;
  Gltf file;
  file.Attribute("TEXCOORD_0", file.Accessor("VEC2", {0.6, 0.1, 0.9, 0.1, 0.6, 0.4}));
  scratch.Write("a.glb", file.Glb());
  scratch.Write("coat.png", QuarteredPng());
  CHECK(GltfColour(LoadBody({.model = {"a.glb"}, .skin = {"coat.png"}}, scratch.folder)) ==
        "00ff00");
}

TEST_CASE("A glTF that is damaged, too large or needs an extension is refused with the cause",
          "[gltf]") {
  const auto with = [](const char* place, const char* value) {
    Gltf file;
    file.Primitive()["indices"] = file.Accessor("SCALAR", {0, 1, 2}, Gltf::uint8);
    file.Animate("a", 0, "scale", {1, 1, 1, 2, 2, 2});
    file.json[Gltf::Json::json_pointer(place)] = Gltf::Json::parse(value);
    return GltfCorners(file);
  };
  CHECK_FAILS(with("/extensionsRequired/0", "\"KHR_draco_mesh_compression\""),
              "KHR_draco_mesh_compression");
  CHECK_FAILS(with("/extensionsRequired/0", "\"EXT_meshopt_compression\""),
              "EXT_meshopt_compression");
  CHECK_NOTHROW(with("/extensionsRequired/0", "\"KHR_materials_unlit\""));
  CHECK_FAILS(with("/asset/version", "\"1.0\""), "is not glTF 2.0");
  CHECK_FAILS(with("/accessors/0/count", "2"), "uses vertex 2 of 2");
  CHECK_FAILS(with("/accessors/0/count", "4"), "runs past the end");
  CHECK_FAILS(with("/accessors/0/byteOffset", "4294967295"), "runs past the end");
  CHECK_FAILS(with("/accessors/0/type", "\"VEC2\""), "wrong type");
  CHECK_FAILS(with("/accessors/0/count", "2000000000"), "more than 131072 triangles");
  CHECK_FAILS(
      with("/accessors/2", R"({"count": 2000000000, "type": "SCALAR", "componentType": 5126})"),
      "is too large");
  CHECK_FAILS(with("/accessors/3/count", "1"), "wrong type or count");
  CHECK_FAILS(with("/bufferViews/0/byteLength", "4294967295"), "cut short");
  CHECK_FAILS(with("/nodes/0/children", "[0]"), "form a circle");
  CHECK_FAILS(with("/nodes/0/children", "[7]"), "no node 7");
  CHECK_FAILS(with("/nodes/0/skin", "0"), "no skin 0");
  CHECK_FAILS(with("/nodes/0/matrix", "[1, 2]"), "wrong length");
  CHECK_FAILS(with("/nodes/0/translation", "[1e300, 0, 0]"), "out of reach");
  CHECK_FAILS(with("/meshes/0/primitives/0/material", "3"), "no material 3");
  CHECK_FAILS(with("/meshes/0/primitives/0/attributes", "7"), "is damaged");
  CHECK_FAILS(DecodeGltf(std::string(9999, '[') + std::string(9999, ']'), "a.gltf"),
              "nested too deeply");
  const std::string whole = Gltf().Glb();
  for (std::size_t size = 0; size < whole.size(); size += 3)
    CHECK_FAILS(DecodeGltf(whole.substr(0, size), "a.glb"), "a.glb: ");
}

TEST_CASE("The fuzzer's seed, which uses every part of glTF, is read", "[gltf]") {
  const std::filesystem::path seed = SourceFolder() / "tests/models/every_part.gltf";
  CHECK(ReadGltf(seed).triangles.size() == 8);
  CHECK_NOTHROW(FuzzGltf(ReadFile(seed)));
}

TEST_CASE("Inspect lists a glTF's animations by their own names", "[gltf][inspect]") {
  const nlohmann::json facts = Inspected(SourceFolder() / "tests/models/sail.glb");
  CHECK(facts["triangles"] == 1);
  REQUIRE(facts["clips"].size() == 2);
  CHECK(facts["clips"][0]["name"] == "Armature|Idle");
  CHECK(facts["plays"]["run"] == "Armature|Run");
  CHECK(facts["bounds"]["first"]["max"] == nlohmann::json{0.5, 2, 0});
  const Scratch scratch;
  CHECK(Inspected(scratch.Write("still.gltf", Gltf().Text()))["clips"].empty());
}

TEST_CASE("Real characters have the triangles and clips that Assimp found", "[.][samples]") {
  const char* named = std::getenv("BLINDSIDE_SAMPLES");
  REQUIRE(named != nullptr);
  int seen = 0;
  for (const auto& sample : nlohmann::json::parse(ReadFile(ToPath(named) / "expected-more.json"))) {
    if (sample["kind"] != "model" || !sample.contains("triangles")) continue;
    INFO(sample["file"]);
    const std::filesystem::path file = ToPath(named) / ToPath(sample["file"].get<std::string>());
    const nlohmann::json facts = Inspected(file);
    CHECK(facts["triangles"] == sample["triangles"]);
    CHECK_NOTHROW(LoadBody({.model = {ToUtf8(file)}}, ""));
    nlohmann::json clips;
    for (const auto& clip : facts["clips"]) clips.push_back(clip["name"]);
    if (sample.contains("clips")) CHECK(clips == sample["clips"]);
    ++seen;
  }
  CHECK(seen > 0);
}
