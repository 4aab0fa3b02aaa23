#include "formats/models/gltf/rig.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <numeric>

#include "io/failure.h"

namespace formats {

namespace {

constexpr double keyframesPerSecond = 24, longestClip = 48, mostBakedVertices = 8e6;

glm::dquat Quaternion(const auto* xyzw) {
  return glm::normalize(glm::dquat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
}

void Drive(const Rig::Channel& channel, double time, std::vector<double>& pose) {
  using enum Rig::Channel::Curve;
  const std::vector<float>& times = channel.times;
  const std::ptrdiff_t after = std::ranges::upper_bound(times, time) - times.begin();
  const std::ptrdiff_t from = std::max<std::ptrdiff_t>(after - 1, 0),
                       to = std::min(after, std::ssize(times) - 1);
  const double span = times[to] - times[from];
  const double t = span > 0 && channel.curve != Step ? (time - times[from]) / span : 0;
  const int width = channel.width, parts = channel.curve == Cubic ? 3 : 1;
  const float* a = &channel.values[(from * parts + parts / 2) * width];
  const float* b = &channel.values[(to * parts + parts / 2) * width];
  if (channel.rotation && channel.curve == Linear) {
    const glm::dquat turn = glm::slerp(Quaternion(a), Quaternion(b), t);
    std::ranges::copy(std::array{turn.x, turn.y, turn.z, turn.w}, &pose[channel.at]);
    return;
  }
  for (int i = 0; i < width; ++i) {
    double& value = pose[channel.at + i];
    value = glm::mix<double>(a[i], b[i], channel.curve == Cubic ? t * t * (3 - 2 * t) : t);
    if (channel.curve == Cubic)  // Hermite's tangents
      value += span * t * (1 - t) * ((1 - t) * a[i + width] - t * b[i - width]);
  }
}

// The game moves a creature itself, so a run that travels is made to run on the spot.
void RemoveRootMotion(std::vector<std::vector<glm::vec3>>& frames) {
  const auto centre = [](const std::vector<glm::vec3>& frame) {
    return std::accumulate(frame.begin(), frame.end(), glm::vec3(0)) /
           static_cast<float>(frame.size());
  };
  const glm::vec3 travel(glm::vec2(centre(frames.back()) - centre(frames.front())), 0);
  for (std::size_t i = 1; i < frames.size(); ++i) {
    for (glm::vec3& vertex : frames[i])
      vertex -= travel * static_cast<float>(i) / static_cast<float>(frames.size() - 1);
  }
}

}  // namespace

std::vector<Mat4> Rig::JointMatrices(const std::vector<double>& pose) const {
  std::vector<Mat4> world(nodes.size()), matrices;
  for (const Node& node : nodes) {
    const double* own = &pose[valuesPerNode * node.index];
    const Mat4 local =
        glm::translate(node.matrix, glm::make_vec3(own + translationAt)) *
        glm::scale(glm::mat4_cast(Quaternion(own + rotationAt)), glm::make_vec3(own + scaleAt));
    world[node.index] = node.parent < 0 ? local : world[node.parent] * local;
  }
  matrices.reserve(joints.size());
  for (const Joint& joint : joints) matrices.push_back(world[joint.node] * joint.inverseBind);
  return matrices;
}

std::vector<double> Rig::PoseAt(std::size_t animation, double share) const {
  std::vector<double> pose = rest;
  if (animation < animations.size()) {
    const Animation& played = animations[animation];
    for (const Channel& channel : played.channels)
      Drive(channel, glm::mix(played.start, played.end, share), pose);
  }
  return pose;
}

std::vector<glm::vec3> Rig::Posed(std::size_t animation, double share) const {
  constexpr double farthest = 1e12;
  const std::vector<double> pose = PoseAt(animation, share);
  const std::vector<Mat4> matrices = JointMatrices(pose);
  std::vector<glm::vec3> frame;
  for (const Vertex& vertex : vertices) {
    Vec3 morphed = glm::make_vec3(vertex.position.data()), skinned(0);
    for (const auto& [at, offset] : vertex.morphs)
      morphed += pose[at] * Vec3(glm::make_vec3(offset.data()));
    for (const auto& [joint, weight] : vertex.joints)
      skinned += Vec3(matrices[joint] * Vec4(morphed, 1)) * double{weight};
    if (!(glm::length(skinned) < farthest))
      throw io::Failure(
          file + ": is damaged: its transforms throw a vertex out of reach; export it again");
    frame.emplace_back(skinned);
  }
  return frame;
}

std::vector<Clip> Rig::Clips() const {
  const double most = std::min(longestClip, mostBakedVertices / media::actionCount /
                                                static_cast<double>(vertices.size() + 1));
  std::vector<Clip> clips;
  for (int first = 0; const Animation& animation : animations) {
    const double steps =
        std::min(std::ceil((animation.end - animation.start) * keyframesPerSecond), most);
    clips.push_back({animation.name, first, static_cast<int>(steps) + 1});
    first += clips.back().count;
  }
  return clips;
}

void Rig::Bake(media::LoadedBody& body, const glm::dmat3& turn) const {
  constexpr float unitsPerMetre = 32;
  const glm::mat3 toGame =
      unitsPerMetre * glm::mat3({0, 1, 0}, {0, 0, 1}, {1, 0, 0}) * glm::mat3(turn);
  const std::vector<Clip> all = Clips();
  const int running = body.ClipFor(Action::Run).first,
            charging = body.ClipFor(Action::Charge).first;
  std::vector<int> bakedAt(all.size() + 1, -1);
  for (int action = 0; Clip & clip : body.clips) {
    const std::size_t animation = std::ranges::find(all, clip.first, &Clip::first) - all.begin();
    if (bakedAt[animation] < 0) {
      std::vector<std::vector<glm::vec3>> frames;
      for (int i = 0; i < clip.count; ++i) {
        frames.push_back(Posed(animation, i / std::max(clip.count - 1.0, 1.0)));
        for (glm::vec3& vertex : frames.back()) vertex = toGame * vertex;
      }
      if (clip.first == running || clip.first == charging) RemoveRootMotion(frames);
      bakedAt[animation] = static_cast<int>(body.model.frames.size());
      body.model.clips.push_back({clip.name, bakedAt[animation], clip.count});
      std::ranges::move(frames, std::back_inserter(body.model.frames));
    }
    clip.first = bakedAt[animation];

    // A loop ends as it began, and the game blends into its first frame by itself.
    const auto played = static_cast<Action>(action++);
    if (played != Action::Death && played != Action::Rear && clip.count > 2) --clip.count;
  }
}

}  // namespace formats
