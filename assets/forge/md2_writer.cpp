#include "md2_writer.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iostream>

#include "formats/images/image_file.h"
#include "io/files.h"
#include "little_endian.h"
#include "md2_normals.h"
#include "namespaces.h"
#include "painted_skin.h"

namespace {

constexpr double unitsPerMetre = 32;
constexpr int headerBytes = 68, skinNameBytes = 64, frameNameBytes = 16, version = 8;

// A block of the file. Numbers are little-endian.
struct Block {
  void Put(std::int64_t value, int width) { bytes += LittleEndian(value, width); }
  void PutFloat(double value) { bytes += FloatBytes(value); }
  void PutName(std::string name, int width) {
    name.resize(width);
    bytes += name;
  }
  int Size() const { return static_cast<int>(bytes.size()); }

  std::string bytes;
};

std::int64_t NormalIndex(Vec3 normal) {
  const auto agreement = [&](const std::array<int, 3>& n) {
    return glm::dot(Unit(Vec3(n[0], n[1], n[2])), normal);
  };
  return std::ranges::max_element(md2Normals, {}, agreement) - md2Normals.begin();
}

std::vector<Vec3> VertexNormals(const Part& part) {
  std::vector<Vec3> normals(part.vertices.size(), Vec3(0));
  for (const Part::Triangle& triangle : part.triangles) {
    const Vec3 a = part.vertices[triangle.vertex[0]], b = part.vertices[triangle.vertex[1]],
               c = part.vertices[triangle.vertex[2]];
    for (const int vertex : triangle.vertex) normals[vertex] += glm::cross(b - a, c - a);
  }
  return normals;
}

// A frame stores each coordinate in a byte, as a share of that frame's bounding box.
void PutFrame(Block& block, const Keyframe& keyframe) {
  Vec3 low(1e6), high(-1e6);
  for (const Part& part : keyframe.sculpture.parts) {
    for (const Vec3 vertex : part.vertices) {
      low = glm::min(low, vertex);
      high = glm::max(high, vertex);
    }
  }
  const Vec3 step = (high - low) / 255.0;
  for (const Vec3 vector : {step, low}) {
    for (int axis = 0; axis < 3; ++axis) block.PutFloat(vector[axis] * unitsPerMetre);
  }
  block.PutName(keyframe.name, frameNameBytes);
  for (const Part& part : keyframe.sculpture.parts) {
    const std::vector<Vec3> normals = VertexNormals(part);
    for (std::size_t i = 0; i < normals.size(); ++i) {
      const Vec3 steps = (part.vertices[i] - low) / step;
      for (int axis = 0; axis < 3; ++axis) block.Put(std::lround(steps[axis]), 1);
      block.Put(NormalIndex(normals[i]), 1);
    }
  }
}

// The three blocks that all frames share.
struct Topology {
  Topology(const Sculpture& sculpture, const PaintedSkin& skin) {
    for (int i = 0; i < std::ssize(sculpture.parts); ++i) {
      for (Part::Triangle triangle : sculpture.parts[i].triangles) {
        std::swap(triangle.vertex[1], triangle.vertex[2]);  // MD2's front faces wind clockwise
        std::swap(triangle.chart[1], triangle.chart[2]);
        PutTriangle(triangle, skin, i);
      }
      vertexCount += static_cast<int>(sculpture.parts[i].vertices.size());
    }
    commands.Put(0, 4);
  }

  void PutTriangle(const Part::Triangle& triangle, const PaintedSkin& skin, int part) {
    for (const int vertex : triangle.vertex) triangles.Put(vertexCount + vertex, 2);
    commands.Put(3, 4);  // viewers that draw by the GL commands get a strip for each triangle
    for (int k = 0; k < 3; ++k) {
      const Vec2 texel = skin.Texel(part, triangle.chart[k]);
      const auto index = std::ranges::find(texels, texel) - texels.begin();
      if (index == std::ssize(texels)) texels.push_back(texel);
      triangles.Put(index, 2);
      for (const double coordinate : {texel.x, texel.y})
        commands.PutFloat(coordinate / PaintedSkin::size);
      commands.Put(vertexCount + triangle.vertex[k], 4);
    }
    ++triangleCount;
  }

  int vertexCount = 0, triangleCount = 0;
  std::vector<Vec2> texels;
  Block triangles, commands;
};

}  // namespace

void WriteModel(const std::filesystem::path& assets, const std::string& name,
                const std::vector<Keyframe>& keyframes) {
  const PaintedSkin skin(keyframes[0].sculpture);
  const Topology topology(keyframes[0].sculpture, skin);
  Block skinName, texels, frames;
  skinName.PutName(name + ".png", skinNameBytes);
  for (const Vec2 texel : topology.texels) {
    for (const double coordinate : {texel.x, texel.y}) texels.Put(std::lround(coordinate), 2);
  }
  for (const Keyframe& keyframe : keyframes) PutFrame(frames, keyframe);

  const int frameCount = static_cast<int>(keyframes.size());
  Block file{"IDP2"};
  for (const int field : {version, PaintedSkin::size, PaintedSkin::size, frames.Size() / frameCount,
                          1, topology.vertexCount, static_cast<int>(topology.texels.size()),
                          topology.triangleCount, topology.commands.Size() / 4, frameCount}) {
    file.Put(field, 4);
  }
  std::string body;
  for (const Block& block :
       {skinName, texels, topology.triangles, frames, topology.commands, Block{}}) {
    file.Put(headerBytes + std::ssize(body), 4);
    body += block.bytes;
  }

  const std::filesystem::path folder = assets / "models";
  std::filesystem::create_directories(folder);
  WriteFileAtomically(folder / (name + ".md2"), file.bytes + body);
  WritePng(folder / (name + ".png"), skin.colour);
  WritePng(folder / (name + "_glow.png"), skin.glow);
  std::cerr << "  " << name << ": " << topology.triangleCount << " triangles, " << frameCount
            << " frames\n";
}
