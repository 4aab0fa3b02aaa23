// JSON to a tree and back.
#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/documents/node.h"
#include "io/file_limits.h"
#include "io/text.h"

namespace {

Node FromJson(nlohmann::json& source, const Node& parent, int depth) {
  Node node{.file = parent.file, .line = parent.line};
  if (depth > deepestNesting) node.Fail("objects and lists are nested too deeply");
  if (source.is_structured()) {
    node.type = source.is_array() ? Node::Type::List : Node::Type::Table;
    node.items.reserve(source.size());
    for (auto item = source.begin(); item != source.end(); ++item) {
      node.items.push_back(FromJson(*item, node, depth + 1));
      if (source.is_object()) node.items.back().key = Lower(item.key());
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

// A whole number is written as one. Minus zero is not whole: its sign must survive a replay.
std::string JsonNumber(double number) {
  constexpr double largestExact = 0x1p53;
  const bool whole = number == std::floor(number) && std::abs(number) <= largestExact &&
                     !(number == 0 && std::signbit(number));
  return whole ? std::to_string(static_cast<std::int64_t>(number)) : nlohmann::json(number).dump();
}

std::string JsonText(const std::string& text) {
  constexpr bool asciiOnly = false;
  std::string json =
      nlohmann::json(text).dump(-1, ' ', asciiOnly, nlohmann::json::error_handler_t::replace);
  for (std::size_t at = 0; (at = json.find('\x7f', at)) != std::string::npos;) {
    json.replace(at, 1, "\\u007f");  // TOML forbids it bare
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
  if (node.type == Node::Type::Null) return "null";
  if (node.type == Node::Type::Bool) return node.number != 0 ? "true" : "false";
  if (node.type == Node::Type::Number) return JsonNumber(node.number);
  if (node.type == Node::Type::Text) return JsonText(node.text);
  const bool table = node.type == Node::Type::Table;
  std::string json = table ? "{" : "[";
  for (const Node& item : node.items) {
    if (json.size() > 1) json += ',';
    if (table) json += JsonText(item.key) + ':';
    json += ToJson(item);
  }
  return json + (table ? '}' : ']');
}
