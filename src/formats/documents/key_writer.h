// Turns any struct that lists its `Keys` into a tree, from which KeyReader gives it back.
//
//   WriteFileAtomically(file, ToJson(WriteKeys(level)));
#pragma once
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "formats/documents/node.h"
#include "formats/documents/own_keys.h"
#include "io/keys.h"
#include "media/colour.h"

namespace formats {

Node ToNode(bool value);
Node ToNode(const std::string& text);
Node ToNode(const media::Colour& colour);
Node ToNode(const io::FilePath& file);

template <class T>
Node ToNode(const T& value);
template <class T>
Node ToNode(const std::vector<T>& list);
template <class T>
Node ToNode(const std::map<std::string, T>& named);
template <int axes, class T>
Node ToNode(const glm::vec<axes, T>& vector);

struct KeyWriter {
  Node table;

  void Add(std::string_view key, Node node);

  void operator()(std::string_view key, const auto& value, double = 0, double = 0) {
    Add(key, ToNode(value));
  }

  template <class T>
  void operator()(std::string_view key, const std::optional<T>& value, double, double) {
    if (value) Add(key, ToNode(*value));
  }

  void operator()(std::string_view key, auto value, io::Choices choices) {
    Add(key, ToNode(std::string(choices.begin()[static_cast<int>(value)])));
  }
};

// By value, since `Keys` serves reading too and so is not const.
Node WriteKeys(auto value) {
  KeyWriter writer;
  Keys(writer, value);
  return std::move(writer.table);
}

template <class T>
Node ToNode(const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    return {.type = Node::Type::Number, .number = static_cast<double>(value)};
  } else {
    return WriteKeys(value);
  }
}

template <class T>
Node ToNode(const std::vector<T>& list) {
  Node node{.type = Node::Type::List};
  for (const T& item : list) node.items.push_back(ToNode(item));
  return node;
}

template <class T>
Node ToNode(const std::map<std::string, T>& named) {
  KeyWriter writer;
  for (const auto& [name, value] : named) writer(name, value);
  return std::move(writer.table);
}

template <int axes, class T>
Node ToNode(const glm::vec<axes, T>& vector) {
  Node node{.type = Node::Type::List};
  for (int axis = 0; axis < axes; ++axis) node.items.push_back(ToNode(vector[axis]));
  return node;
}

}  // namespace formats
