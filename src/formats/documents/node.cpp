#include "formats/documents/node.h"

#include <algorithm>
#include <cmath>

#include "io/failure.h"
#include "io/file_limits.h"
#include "io/text.h"

namespace formats {

const Node* Node::Find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Node::key);
  return found == items.end() ? nullptr : &*found;
}

std::span<const Node> Node::ItemsOf(std::string_view name) const {
  const Node* value = Find(name);
  return value == nullptr ? std::span<const Node>() : value->items;
}

bool Node::IsWhole() const {
  constexpr double largestExact = 0x1p53;
  return number == std::floor(number) && std::abs(number) <= largestExact &&
         !(number == 0 && std::signbit(number));
}

std::string Node::Message(const std::string& words) const {
  return (file ? *file : "") + (line > 0 ? ", line " + std::to_string(line) : "") + ": " + words;
}

void Node::Fail(const std::string& cause) const { throw io::Failure(Message(cause)); }

void CheckTreeSize(std::string_view text, const Node& place) {
  int tables = 0, values = 0;
  for (char before = 0; const char letter : text) {
    if (letter == '{' || (letter == '[' && before == '[')) ++tables;
    if (letter == '[' || letter == ',' || letter == '=') ++values;
    if (tables > io::mostTables || values > io::mostValues) {
      place.Fail("holds too much: the limit for a level is " +
                 io::NumberText(io::mostLevelObjects) + " objects");
    }
    before = letter;
  }
}

}  // namespace formats
