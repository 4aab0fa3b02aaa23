// Texture coordinates beside their image; wrap, filters and mipmaps; the terrain's maps; a skin.
#include "lecture/lessons/overlay.h"
#include "render/gl/gl.h"

namespace lecture {

namespace {

// So few texels that each can be seen, and an F, which shows any flip or turn.
media::Image TestCard() {
  constexpr int side = 16;
  media::Image card{side, side};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const bool bar = (y / 2 == 1 && x < 12) || ((y == 7 || y == 8) && x < 10);
      const bool letter = x >= 4 && y >= 2 && y < 14 && (x < 6 || bar);
      const glm::ivec3 square = (x / 4 + y / 4) % 2 == 0
                                    ? glm::ivec3(255, 244, 222)
                                    : glm::ivec3(40 + 14 * x, 190 - 8 * y, 250 - 14 * x);
      const glm::u8vec3 colour = letter ? glm::ivec3(20) : square;
      card.rgba.insert(card.rgba.end(), {colour.r, colour.g, colour.b, 255});
    }
  }
  return card;
}

// Its corners run anticlockwise.
std::vector<Corner> Quad(const std::array<Corner, 4>& c) {
  return {c[0], c[1], c[2], c[0], c[2], c[3]};
}

class TextureLesson : public Overlay {
 public:
  TextureLesson() {
    timeless = true;
    card_.Mipmap();
    for (int n = 0; n < 4; ++n) {
      const std::string number = std::to_string(n);
      uv_[n] = {&Add({"u" + number, square[n].x, -0.5, 1.5, 0.05}),
                &Add({"v" + number, square[n].y, -0.5, 1.5, 0.05})};
    }
  }

  void Arrange(Subject& subject, Shot& main) override {
    constexpr GLint wraps[] = {GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE};
    constexpr GLint filters[2][2] = {{GL_NEAREST, GL_LINEAR},
                                     {GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR}};
    card_.Set(GL_TEXTURE_WRAP_S, wraps[wrap_.Index()]);
    card_.Set(GL_TEXTURE_WRAP_T, wraps[wrap_.Index()]);
    card_.Set(GL_TEXTURE_MAG_FILTER, filters[0][filter_.Index()]);
    card_.Set(GL_TEXTURE_MIN_FILTER, filters[mipmaps_.Index()][filter_.Index()]);
    main.outside = false;
    main.classic.objects = part_.Index() == Terrain;
    if (part_.Index() == Filters) return ArrangeFloor(main);
    Shot& image = subject.SplitRight(main, part_.Index() == Terrain ? 0.35 : 0.55);
    image.world = nullptr;
    if (part_.Index() == Coordinates) ArrangeQuad(subject.desk, main, image);
    if (part_.Index() == Terrain) ArrangeTerrain(subject, main, image);
    if (part_.Index() == Skin) ArrangeSkin(subject.classic->Creature(), main, image);
  }

  void Fill(const Subject& /*subject*/, Panel& panel) override {
    const auto [u, v] = uv_[corner_.Index()];
    const std::vector<Knob*> shown[] = {{&wrap_, &filter_, &corner_, u, v},
                                        {&wrap_, &filter_, &mipmaps_, &repeats_, &pixelSize_},
                                        {&colourMap_, &detailMap_},
                                        {&triangles_, &unwrap_, &turn_}};
    constexpr const char* notes[] = {
        "Each corner has a place in the image. Drag one past the image's edge.",
        "Near by, one texel covers many pixels. Far off, one pixel covers many texels.",
        "The top view is 512 m wide. The detail map repeats every 6 m, and multiplies it.",
        "Each triangle of the mesh is also a triangle of the skin."};
    const int part = part_.Index();
    panel.Edit(part_);
    for (Knob* knob : shown[part]) panel.Edit(*knob);
    panel.Text(notes[part], Ink::ice);
  }

 private:
  enum Part { Coordinates, Filters, Terrain, Skin };
  static constexpr std::array<Vec2, 4> square = {{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};

  // One that shows all of this half-width and half-height, from this far.
  static double FieldFor(Area area, Vec2 half, double away) {
    return 2 * Bearing({away, std::max(half.y, half.x * area.size.y / area.size.x)});
  }

  Vec2 UvOf(int n) const { return {uv_[n][0]->value, uv_[n][1]->value}; }

  void ArrangeQuad(const Desk& desk, Shot& main, Shot& image) {
    std::array<Corner, 4> corners{};
    for (int n = 0; n < 4; ++n) corners[n] = {Vec3((square[n] - 0.5) * Vec2(2, -2), 0), UvOf(n)};
    main.title = "Two triangles";
    main.camera = {upward * 5.0, Vec3(0), {0, 1, 0}, FieldFor(main.area, {1.15, 1.4}, 5)};
    main.classic.pieces = {{.corners = Quad(corners), .texture = card_.Name(), .lit = false}};
    main.draw = [corners](Sketch& sketch) {
      sketch.Dashed(corners[0].position, corners[2].position, Ink::ember);
      for (int n = 0; const Corner& corner : corners)
        sketch.Label(corner.position, std::to_string(n++), Ink::ember, {0, -corner.position.y});
    };
    image.title = "The image: u to the right, v down";
    image.draw = [this, &desk](Sketch& sketch) {
      const Area all = sketch.area.Inset({12, 34}).Fit(1), card = all.Inset(all.size / 4.0);
      sketch.board.Box(sketch.area, slateInk);
      sketch.board.Picture(card, card_.Name());
      std::array<Vec2, 4> at{};
      for (int n = 0; n < 4; ++n) at[n] = card.corner + card.size * UvOf(n);
      sketch.board.Line(std::array{at[0], at[1], at[2], at[3], at[0], at[2]}, Ink::ember);
      if (const auto n = Handles(desk, sketch.area, at)) {
        corner_.value = *n;
        for (int axis = 0; axis < 2; ++axis)
          uv_[*n][axis]->Snap(((desk.Pointer() - card.corner) / card.size)[axis]);
      }
      for (int n = 0; n < 4; ++n)
        sketch.board.Text(at[n] + Vec2(0, square[n].y * 42 - 21), std::to_string(n),
                          {.align = Align::Centre});
    };
  }

  void ArrangeFloor(Shot& main) const {
    constexpr double metres = 60;
    std::array<Corner, 4> corners{};
    for (int n = 0; n < 4; ++n) {
      const Vec2 place = square[n] - Vec2(0.5, 1);
      corners[n] = {Vec3(place * Vec2(metres, -metres), 0), place * repeats_.value};
    }
    main.camera = {upward * 1.2, {0, 3, 0.2}, upward, 55};
    main.classic.pieces = {{.corners = Quad(corners), .texture = card_.Name(), .lit = false}};
    main.classic.pixelSize = pixelSize_.Index();
  }

  void ArrangeTerrain(Subject& subject, Shot& main, Shot& top) const {
    main.debug.colourMap = colourMap_.On();
    main.debug.detailMap = detailMap_.On();
    main.camera = subject.eye.camera;
    main.camera.lookAt.z -= 0.3;
    main.draw = [](Sketch& /*sketch*/) {};  // a shot that is drawn over has no weapon in it
    Shot& detail = subject.SplitBelow(top, 0.5);
    top.title = "Top view", detail.title = "Detail map";
    top.area = top.area.Fit(1), detail.area = detail.area.Fit(1);
    top.draw = [map = subject.classic->ColourMap(),
                uv = 0.5 + Vec2(main.camera.eye) / 512.0](Sketch& sketch) {
      sketch.board.Picture(sketch.area, map);
      sketch.board.Disc(sketch.area.At(uv.x, uv.y), 5, Ink::ice);
    };
    detail.draw = [map = subject.classic->DetailMap()](Sketch& sketch) {
      sketch.board.Picture(sketch.area, map);
    };
  }

  // The vertex shader's own blend takes each vertex to its place in the skin.
  void ArrangeSkin(Piece mesh, Shot& main, Shot& image) const {
    const Mat4 turned = ClassicView::Placed(Vec3(0), 1, turn_.value);
    for (Corner& corner : mesh.corners) {
      corner.position = turned * Vec4(corner.position, 1);
      mesh.next.push_back({{corner.uv.x - 0.5, 0, 1 - corner.uv.y}, corner.uv});
    }
    mesh.blend = unwrap_.value;
    mesh.twoSided = true;
    main.camera = {{0, -3, 0.5}, {0, 0, 0.5}, upward, FieldFor(main.area, {0.52, 0.58}, 3)};
    main.classic.pieces = {mesh};
    main.title = "The mesh", image.title = "Its skin";
    image.draw = [this, mesh](Sketch& sketch) {
      const Area skin = sketch.area.Fit(1);
      sketch.board.Picture(skin, mesh.texture);
      const auto at = [&](std::size_t n) {
        return skin.corner + skin.size * Vec2(mesh.corners[n].uv);
      };
      for (std::size_t n = 0; n < mesh.corners.size() && triangles_.On(); n += 3)
        sketch.board.Line(std::array{at(n), at(n + 1), at(n + 2), at(n)}, Ink{0xffffff, 0.45}, 1);
    };
  }

  render::Texture card_{TestCard()};
  Knob& part_ = Add(Knob::Choice("part", "Show", {"coordinates", "filters", "terrain", "skin"}));
  Knob& wrap_ = Add(Knob::Choice("wrap", "Wrap", {"repeat", "mirror", "clamp"}));
  Knob& filter_ = Add(Knob::Choice("filter", "Filter", {"nearest", "linear"}));
  Knob& mipmaps_ = Add(Knob::Switch("mipmaps", "Mipmaps", false));
  Knob& colourMap_ = Add(Knob::Switch("colour_map", "Top view", true));
  Knob& detailMap_ = Add(Knob::Switch("detail_map", "Detail map", true));
  Knob& triangles_ = Add(Knob::Switch("triangles", "Triangles on the skin", true));
  Knob &corner_ = Add({"corner", 2, 0, 3, 1}), &repeats_ = Add({"repeats", 60, 1, 200, 1});
  Knob &pixelSize_ = Add({"pixel_size", 2, 1, 8, 1}), &turn_ = Add({"turn", -60, -180, 180, 5});
  Knob& unwrap_ = Add({"unwrap", 0, 0, 1, 0.05});
  std::array<std::array<Knob*, 2>, 4> uv_{};
};

}  // namespace

const OverlayKind textureOverlay{
    .name = "texture", .make = MakeOverlay<TextureLesson>, .classic = true};

}  // namespace lecture
