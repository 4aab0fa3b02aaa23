// The fuzz targets of the model readers.
#pragma once
#include <string_view>

#include "formats/models/clips.h"
#include "formats/models/gltf/gltf.h"
#include "formats/models/md2.h"
#include "fuzz/demand.h"
#include "namespaces.h"

inline void FuzzMd2(std::string_view bytes) {
  const Model model = DecodeMd2(bytes, "fuzz.md2");
  for (const Clip& clip : ChooseClips(model.clips, {}, "fuzz.md2")) {
    Demand(clip.count > 0 && clip.first + clip.count <= std::ssize(model.frames), "a bad clip");
  }
  for (const Model::Triangle& triangle : model.triangles) {
    for (const int v : triangle.vertex) Demand(v < std::ssize(model.frames[0]), "a bad vertex");
  }
}

inline void FuzzGltf(std::string_view bytes) {
  const GltfModel gltf = DecodeGltf(bytes, "no such folder/fuzz.glb");
  if (gltf.triangles.empty()) return;
  LoadedBody body{.model = {.triangles = gltf.triangles},
                  .clips = ChooseClips(gltf.rig.Clips(), {}, "fuzz.glb")};
  gltf.rig.Bake(body, Upright(gltf.rig, 0, {}));
  PaintSkin(body, gltf.materials, gltf.paints);
  for (const Clip& clip : body.clips) {
    Demand(clip.count > 0 && clip.first + clip.count <= std::ssize(body.model.frames),
           "a bad clip");
  }
  for (const Model::Triangle& triangle : body.model.triangles) {
    for (const int v : triangle.vertex)
      Demand(v < std::ssize(body.model.frames[0]), "a bad vertex");
    for (const glm::vec2 uv : triangle.uv) Demand(std::isfinite(uv.x + uv.y), "a bad coordinate");
  }
}
