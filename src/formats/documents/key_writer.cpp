#include "formats/documents/key_writer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/text.h"

namespace formats {

Node ToNode(bool value) { return {.type = Node::Type::Bool, .number = value ? 1.0 : 0.0}; }

Node ToNode(const std::string& text) { return {.type = Node::Type::Text, .text = text}; }

Node ToNode(const io::FilePath& file) { return ToNode(file.text); }

Node ToNode(const media::Colour& colour) {
  std::string text = "#";
  for (int part = 0; part < 3; ++part) {
    text += io::Hex(std::lround(std::clamp(colour.rgb[part], 0.0, 1.0) * 255), 2);
  }
  return ToNode(text);
}

void KeyWriter::Add(std::string_view key, Node node) {
  node.key = key;
  table.items.push_back(std::move(node));
}

}  // namespace formats
