// JSON to a tree and back.
#include <cstdint>
#include <nlohmann/json.hpp>

#include "formats/documents/node.h"
#include "io/file_limits.h"
#include "io/text.h"

namespace formats {

namespace {

Node FromJson(nlohmann::json& source, const Node& parent, int depth) {
  Node node{.file = parent.file, .line = parent.line};
  if (depth > io::deepestNesting) node.Fail("objects and lists are nested too deeply");
  if (source.is_structured()) {
    node.type = source.is_array() ? Node::Type::List : Node::Type::Table;
    node.items.reserve(source.size());
    for (auto item = source.begin(); item != source.end(); ++item) {
      node.items.push_back(FromJson(*item, node, depth + 1));
      if (source.is_object()) node.items.back().key = io::Lower(item.key());
    }
  } else if (source.is_string()) {
    node.type = Node::Type::Text;
    node.text = std::move(source.get_ref<std::string&>());
  } else if (source.is_boolean()) {
    node.type = Node::Type::Bool;
    node.number = source.get<bool>() ? 1 : 0;
  } else if (source.is_number()) {
    node.type = Node::Type::Number;
    node.number = source.get<double>();
  } else {
    node.type = Node::Type::Null;
  }
  return node;
}

nlohmann::ordered_json AsJson(const Node& node) {
  using Json = nlohmann::ordered_json;
  if (node.type == Node::Type::Null) return nullptr;
  if (node.type == Node::Type::Bool) return node.number != 0;
  if (node.type == Node::Type::Text) return node.text;
  if (node.type == Node::Type::Number) {
    return node.IsWhole() ? Json(static_cast<std::int64_t>(node.number)) : Json(node.number);
  }
  Json json = node.type == Node::Type::Table ? Json::object() : Json::array();
  for (const Node& item : node.items) {
    (json.is_object() ? json[item.key] : json.emplace_back()) = AsJson(item);
  }
  return json;
}

}  // namespace

bool IsJson(std::string_view text) { return nlohmann::json::accept(text); }

Node ParseJson(std::string_view text, const std::string& name, int line) {
  const Node place{.file = std::make_shared<std::string>(name), .line = line};
  CheckTreeSize(text, place);
  nlohmann::json json;
  try {
    json = nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& error) {
    place.Fail("is not valid JSON at column " + std::to_string(error.byte));
  } catch (const nlohmann::json::out_of_range&) {
    place.Fail("holds a number that is too large");
  }
  return FromJson(json, place, 0);
}

std::string ToJson(const Node& node) {
  constexpr int oneLine = -1;
  constexpr bool asciiOnly = false;
  // A file's name need not be UTF-8.
  return AsJson(node).dump(oneLine, ' ', asciiOnly, nlohmann::json::error_handler_t::replace);
}

}  // namespace formats
