// The canvas on OpenGL 3.3 core. Each method picks a model, a matrix and a style, and hands them to
// Draw. Make it once the window is open.
#pragma once
#include "classic/camera.h"
#include "classic/gpu.h"
#include "engine/world.h"

class GlCanvas : public Canvas {
 public:
  static constexpr double metresPerMd2Unit = 1.0 / 32;

  explicit GlCanvas(const HeightField& ground) : ground_(ground) {
    GLuint vertexArray = 0;  // the core profile insists on one
    glGenVertexArrays(1, &vertexArray);
    glBindVertexArray(vertexArray);
    for (const GLuint attribute : {0, 1, 2}) glEnableVertexAttribArray(attribute);
    glEnable(GL_CULL_FACE);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

    // The detail map stays on texture unit 1. Unit 0 takes each model's own texture in turn.
    glActiveTexture(GL_TEXTURE1);
    LoadTexture("classic/detail");
    glActiveTexture(GL_TEXTURE0);
  }

  // Leaves the canvas ready for the HUD, where the window runs from y = -1 to 1.
  void DrawWorld(const World& world, glm::ivec2 window) {
    const double aspect = 1.0 * window.x / window.y;
    glViewport(0, 0, window.x, window.y);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    toClip_ = Projection(camera, aspect) * LookAt(camera);
    world.Draw(*this);

    // What shows through a billboard must be drawn before it. A near one would blind the player.
    const auto [right, up] = BillBoard::Facing(camera);
    const Mat4 facing(glm::dmat3(right, up, cross(right, up)));
    for (const BillBoard& b : std::exchange(billBoards_, {})) {
      if (distance(b.position, camera.eye) < 1 + 4 * b.size) continue;
      DrawSprite(static_cast<int>(b.sprite), Placed(b.position, b.size) * facing, b.colour);
    }
    glDisable(GL_DEPTH_TEST);
    toClip_ = glm::ortho(-aspect, aspect, -1.0, 1.0);
  }

  void DrawTerrain() override { Draw(terrain_, Mat4(1), {detailed_}); }

  // The forest is flat cut-outs, listed from far to near. It too is behind all that moves.
  void DrawSky() override {
    Draw(dome_, Placed(camera.eye, 1900), {unlit_});
    Draw(forest_, Mat4(1), {.program = unlit_, .blended = true});
  }

  void DrawFigure(const Figure& figure) override {
    constexpr const char* clipNames[] = {"stand", "run",  "attack", "pain",  "salute",
                                         "death", "rear", "freeze", "charge"};
    const Clip& clip = stalker_.clips[clipNames[static_cast<int>(figure.pose.action)]];
    const Keyframes frames = PickKeyframes(clip, figure.pose);
    Mat4 toWorld = Placed(figure.feet, figure.height / stalker_.height, figure.yaw);
    Draw(stalker_, toWorld, {lit_}, frames);

    // Its shadow is the same model, with its z axis laid along the ground, away from the sun.
    const Vec3 tip = ground_.Under(Vec2(figure.feet) + Vec2(0.9, -1.2) * figure.height);
    toWorld[2] = Vec4(tip - figure.feet, 0) / stalker_.height;
    toWorld[3].z += 0.1;
    Draw(stalker_, toWorld, {.program = unlit_, .tint{0, 0, 0, 0.25}, .blended = true}, frames);
  }

  void DrawBullet(std::string_view /*weapon*/, const Sphere& ball, double /*age*/) override {
    if (distance(ball.centre, camera.eye) > 2) DrawSphere(ball.centre, ball.radius, {1.4, 1, 0.5});
    DrawBillBoard({.position = ball.centre, .size = 3 * ball.radius, .colour{1, 0.5, 0.1, 0.9}});
  }

  // It moves with the camera, and kicks back at a shot. The model's barrel points along x.
  void DrawHeldWeapon(std::string_view /*weapon*/, double secondsSinceShot) override {
    const auto [right, up] = BillBoard::Facing(camera);
    const Mat4 head = Placed(camera.eye, 1) * Mat4(glm::dmat3(cross(up, right), -right, up));
    const Vec3 grip(0.3 - 0.08 * std::exp(-12 * secondsSinceShot), -0.2, -0.18);
    Draw(rifle_, head * Placed(grip, metresPerMd2Unit), {lit_});
  }

  void DrawBillBoard(const BillBoard& billBoard) override { billBoards_.push_back(billBoard); }

  void DrawLine(Vec3 from, Vec3 to, Vec3 colour) override {
    const Mat4 toWorld = glm::scale(Placed(from, 1), to - from);
    Draw(diagonal_, toWorld, {.program = unlit_, .primitive = GL_LINES, .tint{colour, 1}});
  }

  void DrawSphere(Vec3 centre, double radius, Vec3 colour) override {
    Draw(sphere_, Placed(centre, radius), {.program = lit_, .tint{colour, 1}});
  }

  void DrawModel(std::string_view name, const Mat4& toWorld) override {
    const std::string file = "models/" + std::string(name);
    const GlModel& model = models_.try_emplace(file, file).first->second;
    Draw(model, toWorld * Placed(Vec3(0), metresPerMd2Unit), {lit_});
  }

  // One cell of sprites.png, on the square from -1 to 1. Its number is a Sprite or a character.
  void DrawSprite(int cell, const Mat4& toWorld, Vec4 colour) {
    const Vec4 uvBox = Vec4(cell % 16, cell / 16, 1, 1) / Vec4(16, 8, 16, 8);
    Draw(square_, toWorld, {.program = unlit_, .tint = colour, .uvBox = uvBox, .blended = true});
  }

 protected:
  struct Style {
    GLuint program, primitive = GL_TRIANGLES;
    glm::vec4 tint{1}, uvBox{0, 0, 1, 1};
    bool blended = false;
  };

  // Every pixel of the game comes from here.
  void Draw(const GlModel& model, glm::mat4 toWorld, Style style, Keyframes frames = {}) const {
    const auto uniform = [&](auto name) { return glGetUniformLocation(style.program, name); };
    glUseProgram(style.program);
    glUniformMatrix4fv(uniform("toWorld"), 1, GL_FALSE, &toWorld[0].x);
    glUniformMatrix4fv(uniform("toClip"), 1, GL_FALSE, &toClip_[0].x);
    glUniform4fv(uniform("tint"), 1, &style.tint.x);
    glUniform4fv(uniform("uvBox"), 1, &style.uvBox.x);
    glUniform1f(uniform("blend"), static_cast<float>(frames.blend));
    glUniform1i(uniform("detailMap"), 1);
    glBindTexture(GL_TEXTURE_2D, model.texture);

    // All keyframes lie in one buffer. Two attributes point at two of them, and the shader blends.
    const int count = model.corners, stride = sizeof(Vertex);
    const auto at = [](size_t offset) { return reinterpret_cast<void*>(offset); };
    glBindBuffer(GL_ARRAY_BUFFER, model.buffer);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, at(frames.from * count * stride));
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, stride, at(frames.to * count * stride));
    glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, stride, at(offsetof(Vertex, uv)));

    style.blended ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
    glDepthMask(!style.blended);
    glDrawArrays(style.primitive, 0, count);
  }

  const HeightField& ground_;
  GLuint unlit_ = LoadProgram("unlit.frag"), lit_ = LoadProgram("lit.frag");
  GLuint detailed_ = LoadProgram("terrain.frag");
  GlModel terrain_{Tessellate(60, [&](Vec2 uv) { return OnLand(ground_, uv); }), "classic/ground"};
  GlModel dome_{Tessellate(24, OnDome), "classic/sky"};
  GlModel sphere_{Tessellate(12, OnSphere), "classic/white"};
  GlModel square_{Tessellate(1, OnSquare), "classic/sprites"};
  GlModel diagonal_{{.corners = 2, .vertices = {{Vec3(0)}, {Vec3(1)}}}, "classic/white"};
  GlModel forest_{"classic/forest"}, stalker_{"models/stalker"}, rifle_{"models/rifle"};
  std::map<std::string, GlModel> models_;  // those that DrawModel has been asked for
  std::vector<BillBoard> billBoards_;      // this frame's
  glm::mat4 toClip_{1};
};
