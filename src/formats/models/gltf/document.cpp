#include "formats/models/gltf/document.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "formats/foreign.h"
#include "formats/images/image_file.h"
#include "formats/models/inner_path.h"
#include "io/file_limits.h"
#include "io/text.h"

namespace formats {

namespace {

using GltfJson = nlohmann::json;

constexpr std::int64_t mostGltfObjects = 400000, mostGltfValues = 4000000,
                       mostGltfNumbers = 32000000;
constexpr int deepestGltf = 64;

// A GLB's two chunks: its JSON, and its buffer.
std::pair<std::string_view, std::string_view> Chunks(const Bytes& file) {
  if (!file.data.starts_with("glTF")) return {file.data, ""};
  if (file.I32(4) != 2) file.Fail("is not glTF 2.0; export it again as that");
  const std::string_view json = file.Part(20, file.I32(12), "its JSON");
  const std::int64_t next = 20 + std::ssize(json);
  if (next + 8 > file.Size()) return {json, ""};
  return {json, file.Part(next + 8, file.I32(next), "its buffer")};
}

// tinygltf recurses without a limit, and silently ignores an integer that is written as 12.0.
void Tidy(GltfJson& json, const GltfDocument& document, int depth = 0) {
  constexpr double largestInteger = 2e9;
  if (depth > deepestGltf) document.Damaged("its JSON is nested too deeply");
  if (json.is_number_float()) {
    const double number = json;
    if (number >= 0 && number < largestInteger && number == std::floor(number))
      json = static_cast<unsigned>(number);
  }
  if (json.is_object()) json.erase("extras");
  if (!json.is_structured()) return;
  for (GltfJson& item : json) Tidy(item, document, depth + 1);
}

// Those for materials and lights refine a shading that the game does not have.
bool HasExtension(const std::string& name) {
  return name.starts_with("KHR_materials_") || name == "KHR_lights_punctual" ||
         name == "KHR_texture_transform" || name == "KHR_mesh_quantization";
}

std::string PercentDecoded(const std::string& uri) {
  std::string text;
  for (const char* at = uri.c_str(); *at != 0; ++at) {
    unsigned char code = 0;
    const bool escape =
        *at == '%' && at[1] != 0 && std::from_chars(at + 1, at + 3, code, 16).ptr == at + 3;
    text += escape ? static_cast<char>(code) : *at;
    if (escape) at += 2;
  }
  return text;
}

}  // namespace

GltfDocument::GltfDocument(std::string_view bytes, std::filesystem::path modelFile)
    : file(std::move(modelFile)) {
  const auto [text, binary] = Chunks({bytes, io::ToUtf8(file)});
  const auto count = [&, all = text](char mark) { return std::ranges::count(all, mark); };
  if (count('{') > mostGltfObjects || count(',') + count('[') > mostGltfValues)
    Fail("has too many parts; export only the character, and the animations that it needs");
  std::string tidied;
  try {
    GltfJson json = GltfJson::parse(text);
    Tidy(json, *this);
    if (!json.at("asset").at("version").get<std::string>().starts_with("2."))
      Fail("is not glTF 2.0; export it again as that");
    for (const GltfJson& name : json["extensionsRequired"]) {
      if (!HasExtension(name)) Lacks(name);
    }
    if (json["materials"].size() > io::mostModelSkins)
      Fail("has more than " + std::to_string(io::mostModelSkins) + " materials; join some");
    std::size_t size = 0;
    for (const GltfJson& buffer : json["buffers"]) {
      buffers_.push_back(buffer.contains("uri") ? Fetch(buffer["uri"])
                                                : std::string(buffers_.empty() ? binary : ""));
      if ((size += buffers_.back().size()) > io::largestModelFile)
        Fail("has more than " + std::to_string(io::largestModelFile / io::megabyte) +
             " MB of buffers; simplify it");
    }
    for (const GltfJson& image : json["images"])
      images.push_back({image.value("uri", ""), image.value("bufferView", -1)});

    // An older way to give a material's colour, which is all that the game takes from it.
    for (GltfJson& material : json["materials"]) {
      const GltfJson old = material["extensions"]["KHR_materials_pbrSpecularGlossiness"];
      if (old.contains("diffuseFactor"))
        material["pbrMetallicRoughness"]["baseColorFactor"] = old["diffuseFactor"];
      if (old.contains("diffuseTexture"))
        material["pbrMetallicRoughness"]["baseColorTexture"] = old["diffuseTexture"];
    }
    for (const char* key : {"buffers", "images", "cameras", "extensions"}) json.erase(key);
    tidied = json.dump();
  } catch (const GltfJson::parse_error& error) {
    Damaged("its JSON is not valid at byte " + std::to_string(error.byte));
  } catch (const GltfJson::exception&) {
    Damaged("its JSON is not laid out as glTF is");
  }

  // It leaves out a primitive that it cannot parse, and goes on.
  std::string error, warning;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&tree, &error, &warning, tidied.data(),
                                                static_cast<unsigned>(tidied.size()), "") ||
      error.find("attributes") != std::string::npos)
    Damaged(io::Quoted(error.substr(0, error.find('\n'))));
}

void GltfDocument::Damaged(const std::string& cause) const {
  Fail("is damaged: " + cause + "; export it again");
}

void GltfDocument::Lacks(const std::string& extension) const {
  Fail("needs the glTF extension " + io::Quoted(extension) +
       ", which the game lacks; export it with no compression, and with PNG or JPEG textures");
}

void GltfDocument::Spend(std::int64_t numbers) {
  if ((spent_ += numbers) > mostGltfNumbers)
    Fail("is too large: its meshes and animations have more than " +
         std::to_string(mostGltfNumbers) + " numbers; simplify it");
}

std::string GltfDocument::Fetch(const std::string& uri) {
  if (uri.starts_with("data:"))
    return io::FromBase64(std::string_view(uri).substr(uri.find(',') + 1));
  for (const std::string& path : {PercentDecoded(uri), uri}) {
    for (const std::filesystem::path& place : PlacesOf(path, file)) {
      if (const auto found = io::FindFile(place))
        return io::ReadFile(sources.emplace_back(*found), io::largestModelFile);
    }
  }
  Fail("needs " + io::Quoted(uri) + ", which is not in its folder; put it there");
}

std::string_view GltfDocument::View(int index) const {
  const tinygltf::BufferView& view = At(tree.bufferViews, index, "buffer view");
  const std::string_view buffer = At(buffers_, view.buffer, "buffer");
  if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset) {
    if (buffer.starts_with("version "))
      RefuseForeignFormat({buffer, io::ToUtf8(file) + ": its buffer"});
    Damaged("buffer " + std::to_string(view.buffer) + " is cut short");
  }
  return buffer.substr(view.byteOffset, view.byteLength);
}

std::vector<float> GltfDocument::Unpack(int view, std::uint64_t offset, std::int64_t count,
                                        int width, int type, bool normalised) const {
  constexpr float largestValue = 1e12F;
  const Bytes bytes{View(view), ""};
  const std::int64_t size = tinygltf::GetComponentSizeInBytes(type);
  const std::int64_t stride = std::max<std::int64_t>(
      static_cast<std::int64_t>(tree.bufferViews[view].byteStride), size * width);
  const auto start = static_cast<std::int64_t>(std::min<std::uint64_t>(offset, bytes.data.size()));
  if (size < 1 || size > 4) Damaged("an accessor has no known type");
  if (count > 0 && start + (count - 1) * stride + size * width > bytes.Size())
    Damaged("an accessor runs past the end of buffer view " + std::to_string(view));

  const bool isSigned =
      type == TINYGLTF_COMPONENT_TYPE_BYTE || type == TINYGLTF_COMPONENT_TYPE_SHORT;
  const float range = size == 1 ? 256 : 65536, largest = (isSigned ? range / 2 : range) - 1;
  std::vector<float> values(static_cast<std::size_t>(count * width));
  for (std::int64_t i = 0; float& value : values) {
    const std::int64_t at = start + i / width * stride + i % width * size;
    ++i;
    const int whole = size == 1 ? bytes.U8(at) : size == 2 ? bytes.U16(at) : bytes.I32(at);
    value = type == TINYGLTF_COMPONENT_TYPE_FLOAT ? bytes.F32(at) : static_cast<float>(whole);
    if (isSigned && value > largest) value -= range;
    if (normalised && size < 4) value = std::max(value / largest, -1.0F);
    if (!(std::abs(value) < largestValue))
      Damaged("buffer view " + std::to_string(view) + " holds an unusable number");
  }
  return values;
}

std::vector<float> GltfDocument::Values(int accessor, int width, std::int64_t count) {
  const tinygltf::Accessor& source = At(tree.accessors, accessor, "accessor");
  const auto elements =
      static_cast<std::int64_t>(std::min<std::uint64_t>(source.count, mostGltfNumbers + 1));
  const std::string name = "accessor " + std::to_string(accessor);
  if (tinygltf::GetNumComponentsInType(source.type) != width || (count >= 0 && elements != count))
    Damaged(name + " has the wrong type or count");
  Spend(elements * width);
  std::vector<float> values = source.bufferView < 0
                                  ? std::vector<float>(static_cast<std::size_t>(elements * width))
                                  : Unpack(source.bufferView, source.byteOffset, elements, width,
                                           source.componentType, source.normalized);
  if (!source.sparse.isSparse) return values;

  const auto& sparse = source.sparse;
  if (sparse.count < 0 || sparse.count > elements) Damaged(name + " has the wrong count");
  const std::vector<float> places = Unpack(sparse.indices.bufferView, sparse.indices.byteOffset,
                                           sparse.count, 1, sparse.indices.componentType, false);
  const std::vector<float> changes =
      Unpack(sparse.values.bufferView, sparse.values.byteOffset, sparse.count, width,
             source.componentType, source.normalized);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto place = static_cast<std::int64_t>(places[i]);
    if (place < 0 || place >= elements) Damaged(name + " changes an element that it lacks");
    std::copy_n(&changes[i * width], width, values.data() + place * width);
  }
  return values;
}

media::Image GltfDocument::Picture(int image, std::filesystem::path& from) {
  const auto& [uri, view] = At(images, image, "image");
  const std::string bytes = view < 0 ? Fetch(uri) : std::string(View(view));
  from = view < 0 && !uri.starts_with("data:") ? sources.back() : file;
  return DecodeImage(bytes, from == file
                                ? io::ToPath(io::ToUtf8(file) + ": image " + std::to_string(image))
                                : from);
}

}  // namespace formats
