#include "formats/models/md2.h"

#include <cmath>

#include "formats/bytes.h"
#include "formats/foreign.h"
#include "formats/models/clips.h"
#include "io/encoding.h"
#include "io/file_limits.h"
#include "io/text.h"

namespace formats {

namespace {

constexpr int headerSize = 68, md2Version = 8;
constexpr int skinNameSize = 64, uvSize = 4, triangleSize = 12, vertexSize = 4;
constexpr int frameNameAt = 24, frameNameSize = 16, frameHeaderSize = 40;
constexpr float largestCoordinate = 1e12F;

// The GL commands, the stored normals and the end offset are not needed, and often wrong.
struct Md2Header {
  std::int64_t skinWidth, skinHeight, frameSize;
  std::int64_t skins, vertices, uvs, triangles, glCommands, frames;
  std::int64_t skinsAt, uvsAt, trianglesAt, framesAt;
};

void CheckMd2Mark(const Bytes& file) {
  if (file.data.starts_with("IDP2")) return;
  if (file.data.empty()) file.Fail("is empty");
  RefuseForeignFormat(file);
  file.Fail("is not an MD2 or glTF model; import it in Blender, and export it as glTF (.glb)");
}

Md2Header ReadMd2Header(const Bytes& file) {
  CheckMd2Mark(file);
  file.Part(0, headerSize, "its header");
  const auto field = [&](int index) { return file.I32(4 * index); };
  if (field(1) != md2Version) file.Fail("is MD2 version " + io::NumberText(field(1)) + ", not 8");
  const Md2Header header{field(2), field(3),  field(4),  field(5),  field(6),  field(7), field(8),
                         field(9), field(10), field(11), field(12), field(13), field(14)};

  const auto check = [&](const std::string& what, std::int64_t count, int least, int most) {
    if (count >= least && count <= most) return;
    file.Fail("its header counts " + std::to_string(count) + " " + what + ", and " +
              io::NumberText(least) + " to " + io::NumberText(most) + " are allowed");
  };
  check("frames", header.frames, 1, io::mostModelFrames);
  check("vertices", header.vertices, 0, io::mostModelVertices);
  check("triangles", header.triangles, 0, io::mostModelTriangles);
  check("texture coordinates", header.uvs, 0, 3 * io::mostModelTriangles);
  check("skins", header.skins, 0, io::mostModelSkins);

  const std::int64_t frameData = frameHeaderSize + header.vertices * vertexSize;
  if (header.frameSize < frameData)
    file.Fail("is damaged: its frames are too small for their vertices");
  file.Part(header.framesAt, (header.frames - 1) * header.frameSize + frameData, "its frames");
  if (header.triangles > 0) {
    file.Part(header.trianglesAt, header.triangles * triangleSize, "its triangles");
  }
  if (header.uvs > 0) file.Part(header.uvsAt, header.uvs * uvSize, "its texture coordinates");
  return header;
}

// A name ends at its first NUL, if it has one. What follows is junk.
std::string Name(const Bytes& file, std::int64_t at, int size) {
  const std::string_view field = file.Part(at, size, "a name");
  return io::ValidUtf8(field.substr(0, field.find('\0')));
}

std::vector<glm::vec3> ReadFrame(const Bytes& file, const Md2Header& header, int frame) {
  const std::int64_t at = header.framesAt + frame * header.frameSize;
  std::vector<glm::vec3> vertices(static_cast<std::size_t>(header.vertices));
  for (int axis = 0; axis < 3 && header.vertices > 0; ++axis) {
    const float scale = file.F32(at + 4 * axis), origin = file.F32(at + 12 + 4 * axis);
    if (!(std::abs(scale) < largestCoordinate && std::abs(origin) < largestCoordinate)) {
      file.Fail("is damaged: frame " + io::NumberText(frame) + " has no usable scale or origin");
    }
    for (int v = 0; v < header.vertices; ++v) {
      const int step = file.U8(at + frameHeaderSize + v * vertexSize + axis);
      vertices[v][axis] = origin + scale * static_cast<float>(step);
    }
  }
  return vertices;
}

// Texels are counted in the header's skin size, whatever the size of the image.
glm::vec2 ReadUv(const Bytes& file, const Md2Header& header, int index) {
  constexpr std::int64_t usualSkinSide = 256;
  if (index >= header.uvs) return {0, 0};
  const std::int64_t at = header.uvsAt + index * uvSize;
  return glm::vec2(file.I16(at), file.I16(at + 2)) /
         glm::vec2(header.skinWidth > 0 ? header.skinWidth : usualSkinSide,
                   header.skinHeight > 0 ? header.skinHeight : usualSkinSide);
}

media::Model::Triangle ReadTriangle(const Bytes& file, const Md2Header& header, int index) {
  media::Model::Triangle triangle{};
  for (int corner = 0; corner < 3; ++corner) {
    // The file's corners go clockwise.
    const std::int64_t at = header.trianglesAt + index * triangleSize + 2 * (2 - corner);
    triangle.vertex[corner] = file.U16(at);
    triangle.uv[corner] = ReadUv(file, header, file.U16(at + 6));
    if (triangle.vertex[corner] >= header.vertices) {
      file.Fail("is damaged: triangle " + io::NumberText(index) + " uses vertex " +
                io::NumberText(triangle.vertex[corner]) + " of " + std::to_string(header.vertices));
    }
  }
  return triangle;
}

}  // namespace

media::Model DecodeMd2(std::string_view bytes, const std::string& name) {
  const Bytes file{bytes, name};
  const Md2Header header = ReadMd2Header(file);
  media::Model model;
  for (int i = 0; i < header.skins; ++i) {
    model.skinNames.push_back(Name(file, header.skinsAt + i * skinNameSize, skinNameSize));
  }
  for (int i = 0; i < header.triangles; ++i)
    model.triangles.push_back(ReadTriangle(file, header, i));
  std::vector<std::string> frameNames;
  for (int i = 0; i < header.frames; ++i) {
    model.frames.push_back(ReadFrame(file, header, i));
    frameNames.push_back(
        Name(file, header.framesAt + i * header.frameSize + frameNameAt, frameNameSize));
  }
  model.clips = SplitIntoClips(frameNames);
  return model;
}

media::Model ReadMd2(const std::filesystem::path& file) {
  CheckMd2Mark({io::ReadStart(file, 64), io::ToUtf8(file)});
  return DecodeMd2(io::ReadFile(file, io::largestModelFile), io::ToUtf8(file));
}

}  // namespace formats
