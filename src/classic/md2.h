// Quake II's MD2 format: one mesh in many keyframes, with a byte for each coordinate.
#pragma once
#include <cstring>

#include "classic/files.h"
#include "classic/mesh.h"

// The file's records, byte for byte. It is little-endian, as is every machine that we run on.
struct Md2Header {
  std::uint32_t mark, version, skinWidth, skinHeight, frameSize;
  std::uint32_t skins, vertices, uvs, triangles, glCommands, frames;
  std::uint32_t skinsAt, uvsAt, trianglesAt, framesAt, glCommandsAt, fileSize;
};
struct Md2Triangle {
  std::uint16_t vertex[3], uv[3];
};
struct Md2Frame {  // followed by its vertices: a byte each for x, y, z and the normal
  glm::vec3 scale, origin;
  char name[16];
};

inline Mesh LoadMd2(const std::string& file) {
  const std::string bytes = LoadBytes(file);
  const auto check = [&](bool good) { Require(good, file, "the MD2 model is damaged"); };
  // Record number `index` of the `count` that begin at `start`.
  const auto read = [&]<class Record>(Record record, size_t start, size_t index, size_t count) {
    check(index < count && start + count * sizeof record <= bytes.size());
    std::memcpy(&record, &bytes[start + index * sizeof record], sizeof record);
    return record;
  };
  const auto header = read(Md2Header{}, 0, 0, 1);
  check(bytes.starts_with("IDP2") && header.version == 8 && header.fileSize <= bytes.size());
  check(header.frames > 0 && header.triangles > 0 && header.frameSize > sizeof(Md2Frame));

  Mesh mesh{.corners = static_cast<int>(3 * header.triangles)};
  const glm::vec2 skinSize(header.skinWidth, header.skinHeight);
  for (size_t n = 0, at = header.framesAt; n < header.frames; ++n, at += header.frameSize) {
    const auto frame = read(Md2Frame{}, at, 0, 1);
    for (size_t i = 0; i < size_t{3} * header.triangles; ++i) {
      const size_t c = 2 - i % 3;  // MD2's corners run clockwise, and OpenGL's anticlockwise
      const auto t = read(Md2Triangle{}, header.trianglesAt, i / 3, header.triangles);
      const glm::vec3 p = read(glm::u8vec4{}, at + sizeof frame, t.vertex[c], header.vertices);
      const glm::vec2 texel = read(glm::i16vec2{}, header.uvsAt, t.uv[c], header.uvs);
      mesh.vertices.push_back({frame.origin + frame.scale * p, texel / skinSize});
    }
    if (n == 0) mesh.height = frame.origin.z + frame.scale.z * 255;

    // The frames run01, run02... make the clip "run".
    std::string name(frame.name, sizeof frame.name);
    name = name.substr(0, name.find_first_of("0123456789"));
    ++mesh.clips.try_emplace(name, Clip{name, static_cast<int>(n), 0}).first->second.count;
  }
  return mesh;
}
