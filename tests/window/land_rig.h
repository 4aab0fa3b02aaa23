// A renderer on a level, and a small target whose depths and colours can be read back.
#pragma once
#include <GL/glew.h>

#include <cmath>
#include <functional>

#include "campaign/noise.h"
#include "catch.h"
#include "formats/asset_library.h"
#include "level/definition.h"
#include "namespaces.h"
#include "platform/window.h"
#include "render/gl/gl.h"
#include "render/renderer.h"

inline const std::filesystem::path landAssets = BLINDSIDE_SOURCE_DIR "/assets";

inline std::shared_ptr<Definition> LevelOn(glm::ivec2 samples, Vec2 size,
                                           const std::function<double(Vec2)>& height) {
  auto level = std::make_shared<Definition>();
  level->terrain.size = size;
  level->look.clouds = {};
  HeightMap map{samples.x, samples.y, {}, 16};
  for (int row = samples.y - 1; row >= 0; --row) {
    for (int column = 0; column < samples.x; ++column) {
      const Vec2 place = (Vec2(column, row) / Vec2(samples - 1) - 0.5) * size;
      map.samples.push_back(
          static_cast<std::uint16_t>(height(place) / level->terrain.height * 65535));
    }
  }
  level->terrain.samples = std::make_shared<HeightMap>(std::move(map));
  return level;
}

// Bumps at every scale, so that no two levels of detail agree.
inline double RoughLand(Vec2 place) {
  return 30 + 14 * FractalNoise(place / 70.0, 4) + 0.7 * Noise(place / 3.3);
}

inline std::shared_ptr<const Scenario> WithProps(Definition level, const std::vector<Prop>& props) {
  level.props = props;
  return level.ToScenario();
}

using Pixel = glm::vec<4, std::uint8_t>;

struct LandRig {
  static constexpr int side = 256;

  explicit LandRig(const std::shared_ptr<Definition>& level, const std::vector<Prop>& props = {},
                   Quality quality = Quality::Low)
      : ground(level->terrain.Ground()),
        renderer(WithProps(*level, props), level->ToArt(), OpenAssets(landAssets), quality) {}

  // For each pixel, the distance along the view of what it shows; infinite if nothing.
  std::vector<double> Depths(Vec3 eye, double yaw, double pitch) {
    renderer.camera = {eye, eye + Direction(yaw, pitch), Direction(yaw, pitch + 90)};
    target.Bind();
    renderer.DrawTerrain();
    if (withSky) renderer.DrawSky();
    renderer.Render({0, 0, side, side}, 0);
    std::vector<float> depths(side * side);
    glReadPixels(0, 0, side, side, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    REQUIRE(glGetError() == GL_NO_ERROR);
    std::vector<double> ranges;
    ranges.reserve(depths.size());
    for (const double depth : depths)
      ranges.push_back(depth < 1 ? View::nearPlane / (1 - depth) : HUGE_VAL);
    return ranges;
  }

  std::vector<Pixel> Colours() const {
    std::vector<Pixel> pixels(side * side);
    target.Bind();
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
  }

  bool withSky = false;
  Window window{{.width = 64, .height = 64, .visible = false}};
  HeightField ground;
  Renderer renderer;
  Texture colour{glm::ivec2(side), GL_RGBA8}, depth{glm::ivec2(side), GL_DEPTH_COMPONENT24};
  RenderTarget target{&colour, &depth};
};
