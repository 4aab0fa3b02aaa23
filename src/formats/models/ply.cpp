#include "formats/models/ply.h"

#include <charconv>

#include "formats/bytes.h"
#include "io/files.h"

namespace formats {

media::PropMesh ReadPropMesh(const std::filesystem::path& file) {
  constexpr std::int64_t vertexBytes = 28, faceBytes = 13;
  const std::string data = io::ReadFile(file);
  const Bytes bytes{data, io::ToUtf8(file)};
  const auto after = [&](const std::string& words) {
    const std::size_t at = data.find(words);
    if (at == std::string::npos) bytes.Fail("is not a prop's mesh: its header lacks " + words);
    return at + words.size();
  };
  const auto count = [&](const std::string& element) {
    const std::string_view rest = bytes.data.substr(after("element " + element + ' '));
    int value = 0;
    std::from_chars(rest.data(), rest.data() + rest.size(), value);
    return value;
  };
  after("binary_little_endian");
  const int vertices = count("vertex"), faces = count("face");
  auto at = static_cast<std::int64_t>(after("end_header") + 1);
  if (vertices < 3 || faces < 1 ||
      bytes.Size() != at + vertices * vertexBytes + faces * faceBytes) {
    bytes.Fail(
        "is not a prop's mesh: it needs triangles, with x y z nx ny nz red green blue alpha");
  }

  media::PropMesh mesh;
  const auto floats = [&](std::int64_t from) {
    return glm::vec3(bytes.F32(from), bytes.F32(from + 4), bytes.F32(from + 8));
  };
  for (int vertex = 0; vertex < vertices; ++vertex, at += vertexBytes) {
    const auto part = [&](int channel) { return bytes.U8(at + 24 + channel); };
    mesh.vertices.push_back({floats(at), floats(at + 12), {part(0), part(1), part(2), part(3)}});
  }
  for (int face = 0; face < faces; ++face, at += faceBytes) {
    for (int corner = 0; corner < 3; ++corner) {
      const int index = bytes.I32(at + 1 + 4 * corner);
      if (index < 0 || index >= vertices) bytes.Fail("is damaged: a face names a missing vertex");
      mesh.indices.push_back(index);
    }
  }
  return mesh;
}

}  // namespace formats
