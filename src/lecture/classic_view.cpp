#include "lecture/classic_view.h"

#include "formats/asset_library.h"
#include "lecture/traced_classic.h"
#include "render/gl/offscreen_target.h"

namespace lecture {

namespace {

// The classic program reads its files from the current folder.
struct InFolder {
  explicit InFolder(const std::filesystem::path& folder) {
    std::filesystem::current_path(folder, ignored);
  }
  ~InFolder() { std::filesystem::current_path(before, ignored); }

  std::error_code ignored;  // a file that is then missing is told of
  std::filesystem::path before = std::filesystem::current_path(ignored);
};

// The only object of the world that GlCanvas::DrawWorld is given.
struct Describer : GameObject {
  std::string_view GetType() const override { return "lecture"; }
  void DrawIt(const World& /*world*/, Canvas& /*canvas*/) const override { describe(); }

  std::function<void()> describe;
};

std::vector<Corner> CornersOf(const classic::Mesh& mesh, double size) {
  std::vector<Corner> corners;
  for (const classic::Vertex& vertex : std::span(mesh.vertices).first(mesh.corners))
    corners.push_back({Vec3(vertex.position) * size, vertex.uv});
  return corners;
}

void Free(const classic::GlModel& model) {
  glDeleteBuffers(1, &model.buffer);
  glDeleteTextures(1, &model.texture);
}

}  // namespace

struct ClassicView::Painter : classic::GlCanvas {
  Painter(const HeightField& ground, const std::filesystem::path& assets)
      : GlCanvas(ground), library(formats::OpenAssets(assets)) {
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, reinterpret_cast<GLint*>(&vertexArray));
    glActiveTexture(GL_TEXTURE1);
    glGetIntegerv(GL_TEXTURE_BINDING_2D, reinterpret_cast<GLint*>(&detailMap));
    glActiveTexture(GL_TEXTURE0);
    glDisable(GL_CULL_FACE);
  }

  // The classic program leaves this to the end of its process.
  ~Painter() override {
    for (const auto* model :
         {&terrain_, &dome_, &sphere_, &square_, &diagonal_, &forest_, &stalker_, &rifle_})
      Free(*model);
    for (const auto& [name, model] : models_) Free(model);
    for (const GLuint program : {unlit_, lit_, detailed_}) glDeleteProgram(program);
    glDeleteTextures(1, &detailMap);
    glDeleteVertexArrays(1, &vertexArray);
  }

  // The state that the constructor set once, and that the rest of the lecture has changed since.
  void Restore() {
    glBindVertexArray(vertexArray);
    glEnable(GL_CULL_FACE);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LESS);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, debug.detailMap ? detailMap : grey.Name());
    glActiveTexture(GL_TEXTURE0);
    terrain_.texture = debug.colourMap ? colourMap : grey.Name();
  }

  void DrawPiece(const Piece& piece, GLenum primitive = GL_TRIANGLES) {
    classic::Mesh mesh{.corners = static_cast<int>(piece.corners.size())};
    for (const auto* frame : {&piece.corners, &piece.next}) {
      for (const Corner& corner : *frame) mesh.vertices.push_back({corner.position, corner.uv});
    }
    if (mesh.vertices.empty()) return;
    classic::GlModel model(std::move(mesh), "classic/white");
    const GLuint white = model.texture;
    if (piece.texture != 0) model.texture = piece.texture;
    if (piece.twoSided) (glDisable)(GL_CULL_FACE);
    Draw(model, piece.toWorld,
         {.program = piece.lit ? lit_ : unlit_, .primitive = primitive, .tint = piece.tint},
         {0, piece.next.empty() ? 0 : 1, piece.blend});
    (glEnable)(GL_CULL_FACE);
    model.texture = white;
    Free(model);
  }

  // A lesson may cut the dome anew, and shrink it.
  void DrawSky() override {
    if (!tracedShot->ownDome) return GlCanvas::DrawSky();
    const bool shrunk = debug.domeRadius > 0;
    Piece dome{
        .corners = CornersOf(classic::Tessellate(debug.domeSegments, classic::OnDome), 1),
        .toWorld = Placed(shrunk ? debug.domeCentre : camera.eye, shrunk ? debug.domeRadius : 1900),
        .texture = dome_.texture,
        .lit = false};
    DrawPiece(dome);
    if (!debug.domeWireframe) return;
    dome.tint = {0.1, 0.1, 0.2, 1};
    dome.toWorld = glm::scale(dome.toWorld, Vec3(shrunk ? 0.997 : 0.9));
    const std::vector<Corner> corners = std::exchange(dome.corners, {});
    for (std::size_t i = 0; i < corners.size(); ++i)
      dome.corners.insert(dome.corners.end(), {corners[i], corners[i % 3 == 2 ? i - 2 : i + 1]});
    DrawPiece(dome, GL_LINES);
  }

  using GlCanvas::stalker_;
  using GlCanvas::terrain_;

  GLuint vertexArray = 0, detailMap = 0, colourMap = terrain_.texture;
  render::Texture grey{media::Image{1, 1, {128, 128, 128, 255}}};
  render::OffscreenTarget offscreen{1};
  std::shared_ptr<const media::Library> library;
  render::Shaders shaders{*library, {}, ""};  // to show the depths
  render::DebugView debug;
};

ClassicView::ClassicView(std::shared_ptr<const HeightField> ground,
                         const std::filesystem::path& assets)
    : ground_(std::move(ground)), home_(absolute(assets / "..")) {
  const std::string error = Reload();
  if (!error.empty()) throw io::Failure(error);
}

ClassicView::~ClassicView() = default;

std::string ClassicView::Reload() {
  try {
    const InFolder home(home_);
    painter_ = std::make_unique<Painter>(*ground_, home_ / "assets");
    return {};
  } catch (const io::Failure& failure) {
    return failure.what();
  }
}

Canvas& ClassicView::GetCanvas() { return *painter_; }

void ClassicView::Render(render::Viewport viewport, const World& world,
                         const render::DebugView& debug, const ClassicShot& shot,
                         const std::function<void()>& describe) {
  Painter& painter = *painter_;
  const InFolder home(home_);
  auto describer = std::make_unique<Describer>();
  describer->describe = [&] {
    if (!shot.depthTest) (glDisable)(GL_DEPTH_TEST);
    if (shot.objects) describe();
    for (const Piece& piece : shot.pieces) painter.DrawPiece(piece);
    painter.camera = debug.billboardsFace.value_or(painter.camera);  // they are drawn next
  };
  World stage;
  stage.objects.emplace_back(std::move(describer));

  GLint screen = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
  const render::SavedFramebuffer saved;
  const glm::ivec2 size = max(glm::ivec2(viewport.width, viewport.height) / shot.pixelSize, 1);
  painter.offscreen.Begin(size);
  painter.debug = debug;
  painter.Restore();
  light ? glClearColor(0.84F, 0.86F, 0.9F, 1) : glClearColor(0.38F, 0.41F, 0.52F, 1);
  if (shot.calls != nullptr) shot.calls->clear();
  tracedShot = &shot;
  painter.DrawWorld(stage, size);
  if (shot.hud)
    classic::DrawHud(world, painter, Bearing(painter.camera.lookAt - painter.camera.eye));
  tracedShot = nullptr;

  painter.terrain_.texture = painter.colourMap;
  glDisable(GL_BLEND);
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_TRUE);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, screen);
  if (debug.depthBuffer) return painter.offscreen.ShowDepths(viewport, painter.shaders);
  glBlitFramebuffer(0, 0, size.x, size.y, viewport.x, viewport.y, viewport.x + viewport.width,
                    viewport.y + viewport.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

render::View ClassicView::ViewOf(const Camera& camera, render::Viewport viewport) {
  render::View view(camera, viewport);
  view.worldToEye = classic::LookAt(camera);
  view.projection = classic::Projection(camera, 1.0 * viewport.width / viewport.height);
  view.viewProjection = view.projection * view.worldToEye;
  return view;
}

Mat4 ClassicView::Placed(Vec3 place, double size, double yaw) {
  return classic::Placed(place, size, yaw);
}

std::vector<Corner> ClassicView::Ball(int steps) {
  return CornersOf(classic::Tessellate(steps, classic::OnSphere), 1);
}

Piece ClassicView::Creature() const {
  const classic::GlModel& model = painter_->stalker_;
  return {.corners = CornersOf(model, 1 / model.height), .texture = model.texture};
}

unsigned ClassicView::ColourMap() const { return painter_->colourMap; }

unsigned ClassicView::DetailMap() const { return painter_->detailMap; }

}  // namespace lecture
