// Text, as the pen draws it into a picture.
#include <set>

#include "catch.h"
#include "namespaces.h"
#include "platform/window.h"
#include "render/gl/gl.h"
#include "scratch.h"
#include "ui/toolkit/pen.h"

namespace {

struct Notepad {
  using Pixels = std::vector<std::uint32_t>;
  static constexpr glm::ivec2 size{960, 720};

  // One frame. The picture is of its top left corner, where `text` is; `later` goes elsewhere.
  Pixels Write(std::string_view text, const Type& type, std::string_view later = "",
               double scale = 1) {
    constexpr int side = 160;
    target.Bind();
    glClearColor(paper, paper, paper, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    gui.Begin({}, size.x, size.y, 1, scale);
    Pen pen(gui);
    pen.Text({10, 60}, text, type);
    pen.Text({10, 400}, later, type);
    gui.End();
    Pixels pixels(std::size_t{side} * side);
    glReadPixels(0, size.y - side, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
  }

  float paper = 0;  // its grey
  Window window{{.width = 64, .height = 64, .visible = false}};
  Gui gui{SourceFolder() / "assets"};
  Texture colour{size, GL_RGBA8};
  RenderTarget target{&colour, nullptr};
};

}  // namespace

TEST_CASE("Each letter of the system's font has its own shape, from its first frame", "[text]") {
  Notepad pad;
  for (const Face face : {Face::Text, Face::Mono, Face::Label, Face::Heading}) {
    // No font has U+FDD0, so it shows what stands in for a missing letter.
    std::set<Notepad::Pixels> shapes;
    for (const char* letter : {"", "?", "\xEF\xB7\x90", "ώ", "Ά", "Ș", "ệ", "Д", "ő", "Ա", "ა"}) {
      CAPTURE(face, letter);
      CHECK(shapes.insert(pad.Write(letter, {face})).second);
    }
  }
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("A text looks the same whatever else is written, and after a resize", "[text]") {
  Notepad pad;
  const Notepad::Pixels plain = pad.Write("Viet", {}), rare = pad.Write("Việt", {});
  CHECK((pad.Write("Việt", {}, "Καλώς Долина") == rare));
  CHECK((pad.Write("Viet", {}, "Șț") == plain));
  CHECK((pad.Write("Việt", {}, "", 1.5) != rare));
  CHECK((pad.Write("Việt", {}) == rare));
}

TEST_CASE("A text with no room draws nothing", "[text]") {
  Notepad pad;
  const Notepad::Pixels blank = pad.Write("", {});
  for (const double room : {-20.0, 0.0, 0.5}) {
    CAPTURE(room);
    CHECK((pad.Write("Blindside", {.room = room}) == blank));
  }
}

TEST_CASE("An edged word stands out on snow, and its edge fades before it does", "[text]") {
  Notepad pad;
  pad.paper = 1;
  // How much darker the edge makes the picture: the most in any pixel, of 255.
  const auto edge = [&](double opacity) {
    Type type{Face::Heading, Ink::ice.Faded(opacity)};
    const Notepad::Pixels plain = pad.Write("TURN", type);
    type.edged = true;
    const Notepad::Pixels edged = pad.Write("TURN", type);
    int most = 0;
    for (std::size_t i = 0; i < plain.size(); ++i)
      most = std::max(most, static_cast<int>(plain[i] & 255) - static_cast<int>(edged[i] & 255));
    return most;
  };
  CHECK(edge(1) > 128);
  CHECK(edge(0.5) < 20);
}
