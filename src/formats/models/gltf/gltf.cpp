#include "formats/models/gltf/gltf.h"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "formats/foreign.h"
#include "formats/models/gltf/materials.h"
#include "io/file_limits.h"

namespace formats {

namespace {

// A run of the rig's joints, or of its pose's morph weights.
struct RigRange {
  int first = 0, count = 0;
};

class GltfReader {
 public:
  GltfReader(std::string_view bytes, const std::filesystem::path& file,
             const io::Feedback& feedback)
      : document_(bytes, file), materials_(document_, feedback) {}

  GltfModel Read() {
    rig_.file = io::ToUtf8(document_.file);
    const std::vector<int> placed = ReadNodes();
    for (const tinygltf::Skin& skin : tree_.skins) ReadSkin(skin);
    for (const int node : placed) ReadMorphWeights(node);
    restJoints_ = rig_.JointMatrices(rig_.rest);
    for (const int node : placed) {
      for (const tinygltf::Primitive& primitive : MeshOf(node).primitives)
        ReadPrimitive(primitive, node);
    }
    for (const tinygltf::Animation& animation : tree_.animations) ReadAnimation(animation);
    model_.skin = materials_.skin;
    model_.sources = document_.sources;
    return std::move(model_);
  }

 private:
  int CheckedNode(int node) const {
    document_.At(tree_.nodes, node, "node");
    return node;
  }

  const tinygltf::Accessor& Accessor(int index) const {
    return document_.At(tree_.accessors, index, "accessor");
  }

  const tinygltf::Mesh& MeshOf(int node) const {
    return document_.At(tree_.meshes, tree_.nodes[node].mesh, "mesh");
  }

  // Each node is also the joint of its own number. Gives those in the scene that have a mesh.
  std::vector<int> ReadNodes() {
    const int count = static_cast<int>(tree_.nodes.size());
    std::vector<bool> isChild(count);
    for (const tinygltf::Node& node : tree_.nodes) {
      for (const int child : node.children) {
        if (isChild[CheckedNode(child)]) document_.Damaged("a node has two parents");
        isChild[child] = true;
      }
      for (const std::vector<double>& values :
           {Or(node.translation, {0, 0, 0}), Or(node.rotation, {0, 0, 0, 1}),
            Or(node.scale, {1, 1, 1})})
        rig_.rest.insert(rig_.rest.end(), values.begin(), values.end());
    }
    for (int node = 0; node < count; ++node) {
      rig_.joints.push_back({node});
      if (!isChild[node]) rig_.nodes.push_back({node, -1});
    }
    std::vector<bool> shown(count, tree_.scenes.empty());
    if (!tree_.scenes.empty()) {
      const auto& scene = document_.At(tree_.scenes, std::max(tree_.defaultScene, 0), "scene");
      for (const int root : scene.nodes) shown[CheckedNode(root)] = true;
    }
    std::vector<int> placed;
    for (std::size_t i = 0; i < rig_.nodes.size(); ++i) {
      const int index = rig_.nodes[i].index;
      const tinygltf::Node& node = tree_.nodes[index];
      rig_.nodes[i].matrix =
          glm::make_mat4(Or(node.matrix, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}).data());
      rig_.nodes[i].name = node.name;
      if (shown[index] && node.mesh >= 0) placed.push_back(index);
      if (node.extensions.contains("EXT_mesh_gpu_instancing"))
        document_.Lacks("EXT_mesh_gpu_instancing");
      for (const int child : node.children) {
        rig_.nodes.push_back({child, index});
        if (shown[index]) shown[child] = true;
      }
    }
    if (std::ssize(rig_.nodes) < count) document_.Damaged("its nodes form a circle");
    morphs_.resize(count);
    return placed;
  }

  std::vector<double> Or(const std::vector<double>& given, std::vector<double> usual) const {
    if (given.empty()) return usual;
    if (given.size() != usual.size()) document_.Damaged("a node has a list of the wrong length");
    return given;
  }

  void ReadSkin(const tinygltf::Skin& skin) {
    skins_.push_back({static_cast<int>(rig_.joints.size()), static_cast<int>(skin.joints.size())});
    document_.Spend(64 * std::ssize(skin.joints));
    const bool bound = skin.inverseBindMatrices >= 0;
    const std::vector<float> matrices =
        bound ? document_.Values(skin.inverseBindMatrices, 16) : std::vector<float>();
    if (bound && matrices.size() / 16 < skin.joints.size())
      document_.Damaged("a skin has more joints than matrices");
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
      const Mat4 inverseBind = bound ? Mat4(glm::make_mat4(&matrices[16 * i])) : Mat4(1);
      rig_.joints.push_back({CheckedNode(skin.joints[i]), inverseBind});
    }
  }

  void ReadMorphWeights(int node) {
    const tinygltf::Mesh& mesh = MeshOf(node);
    std::size_t targets = 0;
    for (const tinygltf::Primitive& primitive : mesh.primitives)
      targets = std::max(targets, primitive.targets.size());
    document_.Spend(16 * (std::ssize(mesh.primitives) + static_cast<std::int64_t>(targets)));
    const std::vector<double>& weights =
        tree_.nodes[node].weights.empty() ? mesh.weights : tree_.nodes[node].weights;
    morphs_[node] = {static_cast<int>(rig_.rest.size()), static_cast<int>(targets)};
    for (std::size_t i = 0; i < targets; ++i)
      rig_.rest.push_back(i < weights.size() ? weights[i] : 0);
  }

  // Empty if it has none of that name.
  std::vector<float> Attribute(const std::map<std::string, int>& attributes,
                               const std::string& name, int width, std::int64_t count) {
    const auto found = attributes.find(name);
    return found == attributes.end() ? std::vector<float>()
                                     : document_.Values(found->second, width, count);
  }

  void Limit(std::int64_t count, int most, const std::string& what) const {
    if (count > most)
      document_.Fail("has more than " + std::to_string(most) + ' ' + what +
                     "; simplify it, as with Blender's Decimate modifier");
  }

  std::vector<Rig::Vertex> ReadVertices(const tinygltf::Primitive& primitive, int node) {
    const tinygltf::Accessor& source = Accessor(primitive.attributes.at("POSITION"));
    if (source.bufferView < 0 && !primitive.extensions.empty())
      document_.Lacks(primitive.extensions.begin()->first);
    const std::int64_t count = Count(source);
    Limit(count / 3, io::mostModelTriangles, "triangles");
    const std::vector<float> positions = Attribute(primitive.attributes, "POSITION", 3, count);
    std::vector<Rig::Vertex> vertices(positions.size() / 3);
    for (int set = 0; tree_.nodes[node].skin >= 0; ++set) {
      const RigRange skin = document_.At(skins_, tree_.nodes[node].skin, "skin");
      const std::string number = std::to_string(set);
      const auto joints = Attribute(primitive.attributes, "JOINTS_" + number, 4, count);
      const auto weights = Attribute(primitive.attributes, "WEIGHTS_" + number, 4, count);
      if (joints.empty() || weights.empty()) break;
      for (std::size_t i = 0; i < joints.size(); ++i) {
        if (weights[i] > 0)
          vertices[i / 4].joints.emplace_back(skin.first + Index(joints[i], skin.count, "joint"),
                                              weights[i]);
      }
    }
    for (int at = morphs_[node].first; const auto& target : primitive.targets) {
      const std::vector<float> offsets = Attribute(target, "POSITION", 3, count);
      for (std::size_t i = 0; i < offsets.size(); i += 3) {
        const std::array offset{offsets[i], offsets[i + 1], offsets[i + 2]};
        if (offset != std::array<float, 3>{}) vertices[i / 3].morphs.emplace_back(at, offset);
      }
      ++at;
    }
    for (std::size_t i = 0; Rig::Vertex & vertex : vertices) {
      std::copy_n(&positions[3 * i++], 3, vertex.position.begin());
      if (vertex.joints.empty()) vertex.joints = {{node, 1.0F}};
      float sum = 0;
      for (const auto& [joint, weight] : vertex.joints) sum += weight;
      for (auto& [joint, weight] : vertex.joints) weight /= sum;
    }
    return vertices;
  }

  static std::int64_t Count(const tinygltf::Accessor& accessor) {
    return static_cast<std::int64_t>(
        std::min<std::uint64_t>(accessor.count, std::numeric_limits<int>::max()));
  }

  int Index(float value, std::int64_t count, const char* what) const {
    const auto index = static_cast<std::int64_t>(value);
    if (index < 0 || index >= count)
      document_.Damaged("a mesh uses " + std::string(what) + ' ' + std::to_string(index) + " of " +
                        std::to_string(count));
    return static_cast<int>(index);
  }

  // Lists, strips and fans alike, as a list.
  std::vector<std::array<int, 3>> ReadCorners(const tinygltf::Primitive& primitive,
                                              std::int64_t vertices) {
    const bool indexed = primitive.indices >= 0, listed = primitive.mode == TINYGLTF_MODE_TRIANGLES;
    const std::int64_t count = indexed ? Count(Accessor(primitive.indices)) : vertices;
    const std::int64_t triangles = listed ? count / 3 : count - 2;
    Limit(std::ssize(model_.triangles) + triangles, io::mostModelTriangles, "triangles");
    const std::vector<float> indices =
        indexed ? document_.Values(primitive.indices, 1) : std::vector<float>();
    std::vector<std::array<int, 3>> all;
    for (int i = 0; i < triangles; ++i) {
      std::array corners{i, i + 1 + i % 2, i + 2 - i % 2};
      if (listed) corners = {3 * i, 3 * i + 1, 3 * i + 2};
      if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN) corners = {i + 1, i + 2, 0};
      for (int& corner : corners)
        corner = indexed ? Index(indices[corner], vertices, "vertex") : corner;
      all.push_back(corners);
    }
    return all;
  }

  // A file splits a vertex at each seam and crease. Joined again, a simplified mesh stays closed.
  int Weld(const Rig::Vertex& vertex) {
    const auto [entry, isNew] = welded_.try_emplace(vertex, static_cast<int>(rig_.vertices.size()));
    if (isNew) rig_.vertices.push_back(vertex);
    return entry->second;
  }

  void ReadPrimitive(const tinygltf::Primitive& primitive, int node) {
    const auto& attributes = primitive.attributes;
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !attributes.contains("POSITION"))
      return;  // points and lines
    const std::vector<Rig::Vertex> vertices = ReadVertices(primitive, node);
    const std::int64_t count = std::ssize(vertices);
    const GltfMaterial material = materials_.Read(primitive.material);
    const auto [used, isNew] =
        usedMaterials_.try_emplace(std::max(primitive.material, -1), model_.materials.size());
    if (isNew) model_.materials.push_back(material);

    const std::vector<float> uvs =
        Attribute(attributes, "TEXCOORD_" + std::to_string(material.uvSet), 2, count);
    const bool hasAlpha = attributes.contains("COLOR_0") &&
                          Accessor(attributes.at("COLOR_0")).type == TINYGLTF_TYPE_VEC4;
    const std::vector<float> colours = Attribute(attributes, "COLOR_0", hasAlpha ? 4 : 3, count);
    std::vector<int> numbers(static_cast<std::size_t>(count), -1);
    for (std::array<int, 3> corners : ReadCorners(primitive, count)) {
      const bool mirrored = glm::determinant(restJoints_[vertices[corners[0]].joints[0].first]) < 0;
      if (mirrored) std::swap(corners[0], corners[2]);
      media::Model::Triangle triangle{.twoSided = material.twoSided};
      Paint paint{.material = used->second};
      for (int k = 0; k < 3; ++k) {
        const int i = corners[k];
        triangle.vertex[k] = numbers[i] = numbers[i] < 0 ? Weld(vertices[i]) : numbers[i];
        if (!uvs.empty())
          triangle.uv[k] = material.uvTransform * glm::vec3(uvs[2 * i], uvs[2 * i + 1], 1);
        if (!colours.empty())
          paint.tints[k] = ToDisplay(hasAlpha ? glm::make_vec4(&colours[4 * i])
                                              : glm::vec4(glm::make_vec3(&colours[3 * i]), 1));
      }
      Limit(std::ssize(rig_.vertices), io::mostModelVertices, "vertices");
      model_.triangles.push_back(triangle);
      model_.paints.push_back(paint);
    }
  }

  void ReadAnimation(const tinygltf::Animation& source) {
    using enum Rig::Channel::Curve;
    Rig::Animation& animation = rig_.animations.emplace_back(Rig::Animation{.name = source.name});
    if (source.name.empty()) animation.name = "animation" + std::to_string(rig_.animations.size());
    for (const tinygltf::AnimationChannel& link : source.channels) {
      if (link.target_node < 0) continue;
      const int own = Rig::valuesPerNode * CheckedNode(link.target_node);
      const tinygltf::AnimationSampler& sampler =
          document_.At(source.samplers, link.sampler, "animation sampler");
      const std::string& path = link.target_path;
      const auto [at, width] = path == "translation" ? RigRange{own + Rig::translationAt, 3}
                               : path == "rotation"  ? RigRange{own + Rig::rotationAt, 4}
                               : path == "scale"     ? RigRange{own + Rig::scaleAt, 3}
                               : path == "weights"   ? morphs_[link.target_node]
                                                     : RigRange{};
      if (width == 0) continue;
      Rig::Channel channel{.at = at,
                           .width = width,
                           .rotation = path == "rotation",
                           .curve = sampler.interpolation == "STEP"          ? Step
                                    : sampler.interpolation == "CUBICSPLINE" ? Cubic
                                                                             : Linear,
                           .times = document_.Values(sampler.input, 1)};
      if (channel.times.empty() || !std::ranges::is_sorted(channel.times))
        document_.Damaged("an animation's times do not rise");
      const std::int64_t keys = std::ssize(channel.times) * (channel.curve == Cubic ? 3 : 1);
      channel.values = path == "weights" ? document_.Values(sampler.output, 1, keys * width)
                                         : document_.Values(sampler.output, width, keys);
      const double start = channel.times.front(), end = channel.times.back();
      animation.start = animation.channels.empty() ? start : std::min(animation.start, start);
      animation.end = animation.channels.empty() ? end : std::max(animation.end, end);
      animation.channels.push_back(std::move(channel));
    }
  }

  GltfDocument document_;
  const tinygltf::Model& tree_ = document_.tree;
  GltfMaterials materials_;
  GltfModel model_;
  Rig& rig_ = model_.rig;
  std::vector<RigRange> skins_, morphs_;  // by skin, and by node
  std::vector<Mat4> restJoints_;
  std::map<Rig::Vertex, int> welded_;
  std::map<int, std::size_t> usedMaterials_;
};

}  // namespace

bool IsGltf(const std::filesystem::path& file, std::string_view start) {
  const std::string extension = io::Extension(file);
  return start.starts_with("glTF") ||
         (start.starts_with('{') && start.find("\"asset\"") != std::string_view::npos) ||
         ((extension == ".gltf" || extension == ".glb") && !start.starts_with("IDP2"));
}

bool IsGltf(const std::filesystem::path& file) { return IsGltf(file, io::ReadStart(file, 64)); }

GltfModel DecodeGltf(std::string_view bytes, const std::filesystem::path& file,
                     const io::Feedback& feedback) {
  const Bytes whole{bytes, io::ToUtf8(file)};
  if (bytes.empty()) whole.Fail("is empty");
  RefuseForeignFormat(whole);
  GltfModel model = GltfReader(bytes, file, feedback).Read();
  const bool white = std::ranges::all_of(model.paints, [&](const Paint& paint) {
    const Material& material = model.materials[paint.material];
    return !material.image && material.colour == glm::vec4(1) && paint.tints == Paint().tints;
  });
  if (white && !model.paints.empty()) {
    feedback.notice(
        whole.name +
        ": has no texture and no colour, so it is drawn plain; export it with its materials");
    for (Material& material : model.materials) material.colour = plainColour;
  }
  return model;
}

GltfModel ReadGltf(const std::filesystem::path& file, const io::Feedback& feedback) {
  return DecodeGltf(io::ReadFile(file, io::largestModelFile), file, feedback);
}

}  // namespace formats
