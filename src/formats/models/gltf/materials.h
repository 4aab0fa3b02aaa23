// What the game takes from glTF's materials: their colour, and where they have holes.
#pragma once
#include <map>

#include "formats/models/atlas.h"
#include "formats/models/gltf/document.h"
#include "io/feedback.h"

namespace formats {

// glTF's factors and vertex colours are linear; its pictures and the game's are in display space.
glm::vec4 ToDisplay(glm::vec4 linear);

struct GltfMaterial : Material {
  int uvSet = 0;
  glm::mat3x2 uvTransform{1};
  bool twoSided = false;
};

class GltfMaterials {
 public:
  GltfMaterials(GltfDocument& document, const io::Feedback& feedback)
      : document_(document), feedback_(feedback) {}

  // -1 gives the default one. A picture that cannot be read gets a notice, and a plain colour.
  GltfMaterial Read(int index);

  std::filesystem::path skin;  // the file that holds the first picture

 private:
  SharedImage UseTexture(const tinygltf::TextureInfo& use, GltfMaterial& material);
  SharedImage Picture(int index);

  GltfDocument& document_;
  const io::Feedback& feedback_;
  std::map<int, SharedImage> pictures_;
  std::int64_t pixels_ = 0;
};

}  // namespace formats
