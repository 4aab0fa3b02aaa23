// A glTF file that a test builds up. It starts as one mesh, with no indices, on one node.
#pragma once
#include <nlohmann/json.hpp>

#include "fixtures.h"
#include "io/text.h"

struct GltfFixture {
  using Json = nlohmann::json;
  static constexpr int int8 = 5120, uint8 = 5121, int16 = 5122, uint16 = 5123, uint32 = 5125,
                       float32 = 5126;

  explicit GltfFixture(const std::vector<double>& positions = {0, 0, 0, 1, 0, 0, 0, 2, 0}) {
    Attribute("POSITION", Accessor("VEC3", positions));
  }

  Json& Primitive() { return json["meshes"][0]["primitives"][0]; }
  Json& Node(int index = 0) { return json["nodes"][index]; }
  void Attribute(const char* name, int accessor) { Primitive()["attributes"][name] = accessor; }

  Json& Material() {
    Primitive()["material"] = 0;
    return json["materials"][0];
  }

  int Add(const char* list, const Json& item) {
    json[list].push_back(item);
    return static_cast<int>(json[list].size()) - 1;
  }

  int View(const std::vector<double>& values, int type = float32) {
    const int size = type >= uint32 ? 4 : type >= int16 ? 2 : 1;
    std::string bytes;
    for (const double value : values) {
      bytes += Packed(size, {type == float32 ? std::bit_cast<int>(static_cast<float>(value))
                                             : static_cast<int>(value)});
    }
    return ViewOfBytes(bytes);
  }

  int ViewOfBytes(const std::string& bytes) {
    const std::size_t at = buffer.size();
    buffer += Padded(bytes, (bytes.size() + 3) / 4 * 4);
    return Add("bufferViews", {{"buffer", 0}, {"byteOffset", at}, {"byteLength", bytes.size()}});
  }

  int Accessor(const std::string& shape, const std::vector<double>& values, int type = float32,
               bool normalised = false) {
    const int width = shape == "SCALAR" ? 1 : shape == "MAT4" ? 16 : shape[3] - '0';
    return Add("accessors", {{"bufferView", View(values, type)},
                             {"type", shape},
                             {"componentType", type},
                             {"normalized", normalised},
                             {"count", values.size() / width}});
  }

  // An animation of one second.
  void Animate(const char* name, int node, const std::string& path,
               const std::vector<double>& values, const char* curve = "LINEAR") {
    const int input = Accessor("SCALAR", {0, 1});
    const int output = Accessor(path == "weights"    ? "SCALAR"
                                : path == "rotation" ? "VEC4"
                                                     : "VEC3",
                                values);
    Json animation{{"name", name}};
    animation["samplers"][0] = {{"input", input}, {"output", output}, {"interpolation", curve}};
    animation["channels"][0] = {{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}};
    Add("animations", animation);
  }

  // Gives the material's use of it.
  Json& Texture(const Json& image, const std::vector<double>& uvs) {
    Attribute("TEXCOORD_0", Accessor("VEC2", uvs));
    const int texture = Add("textures", {{"source", Add("images", image)}});
    return Material()["pbrMetallicRoughness"]["baseColorTexture"] = {{"index", texture}};
  }

  std::string Text(const std::string& uri = "") const {
    Json whole = json;
    whole["buffers"][0] = {
        {"byteLength", buffer.size()},
        {"uri",
         uri.empty() ? "data:application/octet-stream;base64," + io::ToBase64(buffer) : uri}};
    return whole.dump();
  }

  std::string Glb() const {
    Json whole = json;
    whole["buffers"][0] = {{"byteLength", buffer.size()}};
    std::string text = whole.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    return "glTF" + Packed(4, {2, 28 + std::ssize(text) + std::ssize(buffer), std::ssize(text)}) +
           "JSON" + text + Packed(4, {std::ssize(buffer)}) + Padded("BIN", 4) + buffer;
  }

  Json json = Json::parse(
      R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
  std::string buffer;
};
