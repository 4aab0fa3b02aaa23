// Irrlicht's side of the drawing benchmark, on its faster settings: no lights and no fog, a sky
// box, bilinear filtering, hardware buffers, and terrain whose levels of detail are as coarse as
// ours.

// Its XML reader's header is not valid C++20, and is not needed here.
#define __IRR_XML_H_INCLUDED__
#define __I_XML_READER_H_INCLUDED__
namespace irr::io {
class IXMLReader;
class IXMLReaderUTF8;
}  // namespace irr::io
#include <irrlicht.h>

#include "drawing_scene.h"

namespace {

using namespace irr;

// Irrlicht's y is up.
core::vector3df ToPeer(Vec3 v) { return {f32(v.x), f32(v.z), f32(v.y)}; }

video::ITexture* PeerTexture(IrrlichtDevice& device, const std::filesystem::path& file) {
  video::ITexture* texture = device.getVideoDriver()->getTexture(file.c_str());
  if (!texture) throw Failure("Irrlicht cannot read " + ToUtf8(file));
  return texture;
}

void AddTerrain(IrrlichtDevice& device, const DrawingScene& scene, const HeightField& ground) {
  const bool large = scene.samples > 1000;
  const int patchCells = large ? 64 : 16, levels = large ? 6 : 4;
  scene::ITerrainSceneNode* terrain = device.getSceneManager()->addTerrainSceneNode(
      static_cast<irr::io::IReadFile*>(nullptr), nullptr, -1, ToPeer({-ground.size / 2.0, 0}), {},
      ToPeer({sceneCell, sceneCell, 1}), video::SColor(255, 255, 255, 255), levels,
      large ? scene::ETPS_65 : scene::ETPS_17, 0, true);
  {
    std::vector<u16> columns;  // it reads 256ths of a unit, column by column from the south-west
    for (int i = 0; i < scene.samples; ++i) {
      for (int j = 0; j < scene.samples; ++j) columns.push_back(u16(ground.Sample(i, j) * 256));
    }
    irr::io::IReadFile* file = device.getFileSystem()->createMemoryReadFile(
        columns.data(), s32(2 * columns.size()), "heights");
    terrain->loadHeightMapRAW(file, 16, false, false, scene.samples);
    file->drop();
  }
  // On `low`, our quads double in width once they are 1/18 of their distance wide after doubling.
  for (int level = 0; level < levels; ++level) {
    terrain->overrideLODDistance(
        level, 18 * sceneCell * (1 << level) + (level > 0 ? patchCells * sceneCell / 4 : 0));
  }
  terrain->setMaterialFlag(video::EMF_LIGHTING, false);
  terrain->setMaterialType(video::EMT_DETAIL_MAP);
  terrain->setMaterialTexture(0, PeerTexture(device, scene.File(BenchFolder(), "colours.png")));
  terrain->setMaterialTexture(1, PeerTexture(device, BenchFolder() / "detail.png"));
  terrain->scaleTexture(1, f32(ground.size.x / 8));
}

// The top and the bottom are never in view.
void AddSky(IrrlichtDevice& device) {
  device.getVideoDriver()->setTextureCreationFlag(video::ETCF_CREATE_MIP_MAPS, false);
  const auto face = [&](const std::string& bearing) {
    return PeerTexture(device, BenchFolder() / ("sky_" + bearing + ".png"));
  };
  device.getSceneManager()->addSkyBoxSceneNode(face("0"), face("0"), face("0"), face("180"),
                                               face("270"), face("90"));
  device.getVideoDriver()->setTextureCreationFlag(video::ETCF_CREATE_MIP_MAPS, true);
}

std::vector<scene::IAnimatedMeshSceneNode*> AddEnemies(IrrlichtDevice& device, int count) {
  scene::ISceneManager& manager = *device.getSceneManager();
  scene::IAnimatedMesh* mesh = manager.getMesh((benchAssets / "models/stalker.md2").c_str());
  if (!mesh) throw Failure("Irrlicht cannot read the stalker");
  const f32 scale = f32(figureHeight) / mesh->getMesh(0)->getBoundingBox().getExtent().Y;
  std::vector<scene::IAnimatedMeshSceneNode*> enemies;
  for (int n = 0; n < count; ++n) {
    scene::IAnimatedMeshSceneNode* enemy = manager.addAnimatedMeshSceneNode(mesh);
    enemy->setScale(core::vector3df(scale));
    enemy->setMaterialFlag(video::EMF_LIGHTING, false);
    enemy->setMaterialTexture(0, PeerTexture(device, benchAssets / "models/stalker.png"));
    if (!enemy->setMD2Animation("run")) throw Failure("Irrlicht finds no run clip");
    enemy->setAnimationSpeed(0);
    enemies.push_back(enemy);
  }
  return enemies;
}

// What its particle system node does to draw, one call for each cloud, less the simulation.
void DrawParticles(video::IVideoDriver& driver, const video::SMaterial& material,
                   const Staging& staging, int count, double t) {
  const Vec3 right = glm::cross(staging.Gaze(t), upward) * (particleWidth / 2),
             up = upward * (particleWidth / 2);
  const glm::uvec4 rgba(glm::min(particleColour + Vec4(0.1, 0.25, 0.12, 0), 1.0) *
                        255.0);  // our glow has a paler core
  const video::SColor colour(rgba.a, rgba.r, rgba.g, rgba.b);
  std::vector<u16> indices;
  for (int n = 0; n < particlesInCloud; ++n) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) indices.push_back(u16(4 * n + corner));
  }
  driver.setTransform(video::ETS_WORLD, core::matrix4());
  driver.setMaterial(material);
  std::vector<video::S3DVertex> vertices;
  for (int first = 0; first < count; first += particlesInCloud) {
    vertices.clear();
    for (int n = first; n < first + particlesInCloud; ++n) {
      const Vec3 centre = staging.Particle(n, t);
      for (const Vec2 uv : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
        vertices.emplace_back(ToPeer(centre + right * (2 * uv.x - 1) - up * (2 * uv.y - 1)),
                              core::vector3df(), colour, core::vector2df(f32(uv.x), f32(uv.y)));
      }
    }
    driver.drawIndexedTriangleList(vertices.data(), u32(vertices.size()), indices.data(),
                                   2 * particlesInCloud);
  }
}

void DrawPeerSide(IrrlichtDevice& device, const DrawingScene& scene, int frames) {
  video::IVideoDriver& driver = *device.getVideoDriver();
  const HeightField ground = scene.ReadLand(BenchFolder()).Ground();
  const Staging staging(scene, ground);
  AddTerrain(device, scene, ground);
  AddSky(device);
  const auto enemies = AddEnemies(device, scene.enemies);
  video::SMaterial particle;
  particle.Lighting = particle.ZWriteEnable = false;
  particle.MaterialType = video::EMT_TRANSPARENT_ALPHA_CHANNEL;
  particle.setTexture(0, PeerTexture(device, BenchFolder() / "sprite.png"));
  scene::ICameraSceneNode* camera = device.getSceneManager()->addCameraSceneNode();
  camera->setFOV(f32(sceneFieldOfView) * core::DEGTORAD);
  camera->setNearValue(0.3F);
  camera->setFarValue(f32(ground.size.x));

  const auto draw = [&](double t, bool actors) {
    device.run();
    camera->setPosition(ToPeer(staging.Eye(t)));
    camera->updateAbsolutePosition();
    camera->setTarget(ToPeer(staging.Eye(t) + 100.0 * staging.Gaze(t)));
    for (int n = 0; scene::IAnimatedMeshSceneNode * enemy : enemies) {
      const Staging::Runner runner = staging.Enemy(n++, t);
      enemy->setVisible(actors);
      enemy->setPosition(ToPeer(runner.feet));
      enemy->setRotation({0, f32(-runner.yaw), 0});
      enemy->setCurrentFrame(f32(glm::mix<double>(enemy->getStartFrame(), enemy->getEndFrame(),
                                                  glm::fract(runner.phase))));
    }
    driver.beginScene(false, true);  // the sky box covers every pixel
    device.getSceneManager()->drawAll();
    if (actors) DrawParticles(driver, particle, staging, scene.particles, t);
  };
  RunSide(scene, "peer", frames, draw, [&] { driver.endScene(); });
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw Failure("bench_drawing runs this program");
  IrrlichtDevice* device = createDevice(video::EDT_OPENGL, {sceneWidth, sceneHeight}, 32);
  if (!device) throw Failure("Irrlicht cannot open a window");
  DrawPeerSide(*device, SceneNamed(argv[1]), std::stoi(argv[2]));
  device->drop();
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "bench: %s\n", failure.what());
  return 1;
}
