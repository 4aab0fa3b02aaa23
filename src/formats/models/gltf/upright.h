// glTF has y up and the face toward +z, but not every exporter is told so.
#pragma once
#include "formats/models/gltf/rig.h"
#include "io/feedback.h"

namespace formats {

// The rotation that makes a character stand and face as glTF asks, judged by how an animation
// begins. It is none unless the signs are clear, and any other gets a notice.
glm::dmat3 Upright(const Rig& rig, std::size_t animation, const io::Feedback& feedback);

}  // namespace formats
