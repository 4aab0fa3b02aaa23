#include "app/commands/inspect_facts.h"
#include "formats/models/clips.h"
#include "formats/models/gltf/gltf.h"
#include "formats/models/md2.h"
#include "formats/models/skin.h"
#include "io/files.h"

namespace app {

namespace fs = std::filesystem;

namespace {

formats::Node BoundsOf(const std::vector<glm::vec3>& vertices) {
  if (vertices.empty()) return nullNode;
  glm::vec3 low = vertices[0], high = low;
  for (const glm::vec3& vertex : vertices) {
    low = glm::min(low, vertex);
    high = glm::max(high, vertex);
  }
  return formats::ToNode(std::map<std::string, glm::vec3>{{"min", low}, {"max", high}});
}

struct ModelFacts {
  std::vector<Clip> clips;
  std::size_t triangles;
  fs::path skin;
  std::vector<glm::vec3> first, last;  // frames, in the file's own coordinates
};

ModelFacts Md2Facts(const fs::path& file, const io::Feedback& feedback) {
  const media::Model model = formats::ReadMd2(file);
  const std::optional<formats::Skin> skin = formats::FindSkin(model, file, feedback);
  return {.clips = model.clips,
          .triangles = model.triangles.size(),
          .skin = skin ? skin->file : "",
          .first = model.frames.front(),
          .last = model.frames.back()};
}

ModelFacts GltfFacts(const fs::path& file, const io::Feedback& feedback) {
  const formats::GltfModel gltf = formats::ReadGltf(file, feedback);
  const std::vector<Clip> clips = gltf.rig.Clips();
  return {.clips = clips,
          .triangles = gltf.triangles.size(),
          .skin = gltf.skin,
          .first = gltf.rig.Posed(0, 0),
          .last = gltf.rig.Posed(clips.size() - 1, 1)};
}

}  // namespace

bool LooksLikeModel(const fs::path& file, std::string_view start) {
  return start.starts_with("IDP2") || io::Extension(file) == ".md2" || formats::IsGltf(file, start);
}

void DescribeModel(formats::KeyWriter& fact, const fs::path& file, const io::Feedback& feedback) {
  const ModelFacts model = (formats::IsGltf(file) ? GltfFacts : Md2Facts)(file, feedback);
  fact("kind", std::string("model"));
  fact("frames", model.clips.empty() ? 1 : model.clips.back().first + model.clips.back().count);
  fact("vertices", model.first.size());
  fact("triangles", model.triangles);
  fact.Add("skin", model.skin.empty() ? nullNode : formats::ToNode(io::ToUtf8(model.skin)));
  formats::Node clips{.type = formats::Node::Type::List};
  for (const Clip& clip : model.clips) {
    formats::KeyWriter row;
    row("name", clip.name);
    row("first", clip.first);
    row("count", clip.count);
    clips.items.push_back(row.table);
  }
  fact.Add("clips", clips);
  formats::KeyWriter bounds, actions;
  bounds.Add("first", BoundsOf(model.first));
  bounds.Add("last", BoundsOf(model.last));
  fact.Add("bounds", bounds.table);

  const std::array<Clip, media::actionCount> chosen =
      formats::ChooseClips(model.clips, {}, io::ToUtf8(file));
  for (int i = 0; i < media::actionCount; ++i) actions(formats::actionNames[i], chosen[i].name);
  fact.Add("plays", actions.table);
}

}  // namespace app
