// A mesh that a tree of nodes, skins and morph targets move; and the keyframes baked from it.
#pragma once
#include <array>
#include <string>
#include <vector>

#include "io/feedback.h"
#include "media/loaded_body.h"

namespace formats {

// Its coordinates are glTF's: metres, with y up and the face toward +z. Every index is in range.
struct Rig {
  // Where a node's values lie within a pose. A rotation is a quaternion: x, y, z, w.
  static constexpr int translationAt = 0, rotationAt = 3, scaleAt = 7, valuesPerNode = 10;

  struct Node {
    int index, parent;  // the parent is -1 for a root
    Mat4 matrix{1};     // in place of the three above
    std::string name;
  };
  struct Joint {
    int node;
    Mat4 inverseBind{1};
  };
  struct Vertex {
    std::array<float, 3> position;
    std::vector<std::pair<int, float>> joints;  // with their weights, which sum to 1
    // For each morph target: where in a pose its weight lies, and its offset.
    std::vector<std::pair<int, std::array<float, 3>>> morphs;

    auto operator<=>(const Vertex&) const = default;  // NOLINT(modernize-use-nullptr)
  };
  // Drives `width` values of the pose, from `at` on.
  struct Channel {
    enum class Curve { Step, Linear, Cubic };

    int at, width;
    bool rotation;
    Curve curve;
    std::vector<float> times, values;  // a cubic has three values a time: tangent, value, tangent
  };
  struct Animation {
    std::string name;
    std::vector<Channel> channels;
    double start = 0, end = 0;
  };

  std::string file;          // for messages
  std::vector<double> rest;  // the pose: each node's values, and then the morph weights
  std::vector<Node> nodes;   // parents before their children
  std::vector<Joint> joints;
  std::vector<Vertex> vertices;
  std::vector<Animation> animations;

  std::vector<Mat4> JointMatrices(const std::vector<double>& pose) const;

  // At a share of the way through an animation; at rest if there is no such one.
  std::vector<double> PoseAt(std::size_t animation, double share) const;
  std::vector<glm::vec3> Posed(std::size_t animation, double share) const;

  // One for each animation, as if all were baked.
  std::vector<Clip> Clips() const;

  // Gives the body the keyframes of just the clips that it has chosen, in an MD2's axes and units.
  void Bake(media::LoadedBody& body, const glm::dmat3& turn = glm::dmat3(1)) const;
};

// upright.cpp: the rotation that makes a character stand and face as glTF asks, judged by how an
// animation begins. It is none unless the signs are clear, and any other gets a notice.
glm::dmat3 Upright(const Rig& rig, std::size_t animation, const io::Feedback& feedback);

}  // namespace formats
