// The glTF 2.0 model format, as JSON or as GLB: the scene as placed, and all that moves it.
#pragma once
#include <filesystem>
#include <string_view>

#include "formats/models/atlas.h"
#include "formats/models/gltf/rig.h"
#include "io/feedback.h"

namespace formats {

struct GltfModel {
  Rig rig;
  std::vector<media::Model::Triangle> triangles;
  std::vector<Paint> paints;  // one for each triangle
  std::vector<Material> materials;
  std::filesystem::path skin;  // the file that holds its first picture, if it has any
  std::vector<std::filesystem::path> sources;  // the buffers and pictures that lie beside it
};

// By its first bytes, `start`, where they tell, and else by its name.
bool IsGltf(const std::filesystem::path& file, std::string_view start);
bool IsGltf(const std::filesystem::path& file);

GltfModel ReadGltf(const std::filesystem::path& file, const io::Feedback& feedback = {});

// The same from memory. `file` is for messages, and says where its other files lie.
GltfModel DecodeGltf(std::string_view bytes, const std::filesystem::path& file,
                     const io::Feedback& feedback = {});

}  // namespace formats
