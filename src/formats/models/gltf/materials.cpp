#include "formats/models/gltf/materials.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace formats {

namespace {

constexpr std::int64_t mostTexturePixels = 400000000;
constexpr float blendedCutoff = 0.25F;  // the game blends no figure, and hair is mostly faint

media::Image Halved(const media::Image& image) {
  media::Image half{(image.width + 1) / 2, (image.height + 1) / 2};
  half.rgba.resize(4 * half.width * half.height);
  for (int i = 0; i < std::ssize(half.rgba); ++i) {
    const int x = i / 4 % half.width * 2, y = i / 4 / half.width * 2;
    int sum = 2;
    for (const int row : {y, std::min(y + 1, image.height - 1)}) {
      for (const int column : {x, std::min(x + 1, image.width - 1)})
        sum += image.rgba[4 * (row * image.width + column) + i % 4];
    }
    half.rgba[i] = static_cast<std::uint8_t>(sum / 4);
  }
  return half;
}

Wrap WrapOf(int mode) {
  if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::Clamp;
  return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

// KHR_texture_transform.
void TransformUvs(const tinygltf::Value& transform, GltfMaterial& material) {
  constexpr double largest = 1e6;
  const auto number = [&](const char* key, int item, double usual) {
    if (!transform.Has(key)) return usual;
    const tinygltf::Value& whole = transform.Get(key);
    const tinygltf::Value& value = whole.IsArray() ? whole.Get(item) : whole;
    return value.IsNumber() ? std::clamp(value.GetNumberAsDouble(), -largest, largest) : usual;
  };
  const double cos = std::cos(number("rotation", 0, 0)), sin = std::sin(number("rotation", 0, 0));
  material.uvTransform = {Vec2(cos, -sin) * number("scale", 0, 1),
                          Vec2(sin, cos) * number("scale", 1, 1),
                          Vec2(number("offset", 0, 0), number("offset", 1, 0))};
  material.uvSet = static_cast<int>(number("texCoord", 0, material.uvSet));
}

}  // namespace

glm::vec4 ToDisplay(glm::vec4 linear) {
  // Rounded to bytes, so that white stays exactly white.
  return glm::round(glm::convertLinearToSRGB(glm::clamp(linear, 0.0F, 1.0F)) * 255.0F) / 255.0F;
}

SharedImage GltfMaterials::Picture(int index) {
  const auto [entry, isNew] = pictures_.try_emplace(index);
  if (!isNew) return entry->second;
  if (pixels_ > mostTexturePixels)
    document_.Fail("has too many large textures; export it with smaller ones");
  try {
    std::filesystem::path from;
    media::Image image = document_.Picture(index, from);
    pixels_ += std::int64_t{image.width} * image.height;
    if (skin.empty()) skin = from;

    // All of them must share one atlas.
    const auto sharers = std::min(document_.images.size(), document_.tree.materials.size());
    const double side = std::min(2048.0, 4096 / std::sqrt(static_cast<double>(sharers)));
    while (std::max(image.width, image.height) > side) image = Halved(image);
    entry->second = std::make_shared<media::Image>(std::move(image));
  } catch (const io::Failure& failure) {
    feedback_.notice(std::string(failure.what()) +
                     "; without that texture, its part is drawn plain");
  }
  return entry->second;
}

SharedImage GltfMaterials::UseTexture(const tinygltf::TextureInfo& use, GltfMaterial& material) {
  const tinygltf::Texture& texture = document_.At(document_.tree.textures, use.index, "texture");
  const tinygltf::Sampler sampler =
      texture.sampler < 0 ? tinygltf::Sampler()
                          : document_.At(document_.tree.samplers, texture.sampler, "sampler");
  material.wrap = {WrapOf(sampler.wrapS), WrapOf(sampler.wrapT)};
  material.blocky = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
  material.uvSet = use.texCoord;
  const auto transform = use.extensions.find("KHR_texture_transform");
  TransformUvs(transform == use.extensions.end() ? tinygltf::Value() : transform->second, material);
  if (texture.source < 0 && !texture.extensions.empty())
    document_.Lacks(texture.extensions.begin()->first);
  return Picture(texture.source);
}

GltfMaterial GltfMaterials::Read(int index) {
  GltfMaterial material;
  if (index < 0) return material;
  const tinygltf::Material& source = document_.At(document_.tree.materials, index, "material");
  const tinygltf::PbrMetallicRoughness& surface = source.pbrMetallicRoughness;
  material.twoSided = source.doubleSided;
  material.colour = ToDisplay(glm::make_vec4(surface.baseColorFactor.data()));
  material.emitted = ToDisplay({glm::make_vec3(source.emissiveFactor.data()), 0});
  if (source.alphaMode == "MASK")
    material.cutoff = static_cast<float>(std::clamp(source.alphaCutoff, 0.0, 2.0));
  if (source.alphaMode == "BLEND") material.cutoff = blendedCutoff;
  if (source.emissiveTexture.index >= 0 && material.emitted != glm::vec3(0)) {
    material.emission = UseTexture(source.emissiveTexture, material);
    if (!material.emission) material.emitted = glm::vec3(0);
  }
  if (surface.baseColorTexture.index >= 0) {
    material.image = UseTexture(surface.baseColorTexture, material);
    if (!material.image) material.colour *= plainColour;
  }
  return material;
}

}  // namespace formats
