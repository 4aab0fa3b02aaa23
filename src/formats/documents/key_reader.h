// Fills any struct that lists its `Keys` from a tree. What the tree leaves out keeps its value, so
// tables merge; a list replaces. A wrong type, a value out of range or an unknown key is a Failure.
//
//   Settings settings;
//   ReadKeys(ReadToml(file), settings);
#pragma once
#include <functional>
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

// Gives the file that a path in the tree means. Without it, paths stay as written.
using Locate = std::function<io::FilePath(const Node& path)>;

class KeyReader {
 public:
  explicit KeyReader(const Node& table, const Locate* locate = nullptr, std::string prefix = "",
                     const KeyReader* top = nullptr);

  template <class T>
  void operator()(std::string_view key, T& value) {
    if (const Node* node = Take(key)) Read(*node, Name(key), value);
  }

  template <class T>
  void operator()(std::string_view key, T& value, double low, double high) {
    if (const Node* node = Take(key)) Read(*node, Name(key), value, Range{low, high});
  }

  template <class T>
  void operator()(std::string_view key, T& value, io::Choices choices) {
    if (const Node* node = Take(key)) value = static_cast<T>(Choose(*node, Name(key), choices));
  }

  // The value of a key, or null. Either way the key now counts as known.
  const Node* Take(std::string_view key);

  // Refuses the first key that nothing asked for.
  void Finish() const;

 private:
  struct Range {
    double low, high;
  };

  std::string Name(std::string_view key) const { return prefix_ + std::string(key); }
  static void Expect(const Node& node, const std::string& name, Node::Type type);
  static double Number(const Node& node, const std::string& name, Range range, bool whole);
  static void ExpectNumbers(const Node& node, const std::string& name, int count);
  static int Choose(const Node& node, const std::string& name, io::Choices choices);

  static void Read(const Node& node, const std::string& name, bool& value);
  static void Read(const Node& node, const std::string& name, std::string& value);
  static void Read(const Node& node, const std::string& name, media::Colour& value);
  void Read(const Node& node, const std::string& name, io::FilePath& value) const;

  template <class T>
  void Read(const Node& node, const std::string& name, T& value, Range range) const {
    value = static_cast<T>(Number(node, name, range, std::is_integral_v<T>));
  }

  template <int axes, class T>
  void Read(const Node& node, const std::string& name, glm::vec<axes, T>& value,
            Range range) const {
    ExpectNumbers(node, name, axes);
    for (int axis = 0; axis < axes; ++axis) Read(node.items[axis], name, value[axis], range);
  }

  template <class T>
  void Read(const Node& node, const std::string& name, T& value) const {
    Expect(node, name, Node::Type::Table);
    KeyReader reader(node, locate_, name + '.', top_ == nullptr ? this : top_);
    Keys(reader, value);
    reader.Finish();
  }

  template <class T>
  void Read(const Node& node, const std::string& name, std::optional<T>& value, Range range) const {
    Read(node, name, value.emplace(), range);
  }

  // A lone value stands for a list of one: [enemy] for [[enemy]], "rifle" for ["rifle"].
  template <class T>
  void Read(const Node& node, const std::string& name, std::vector<T>& list) const {
    list.clear();
    if (node.type != Node::Type::List) return Read(node, name, list.emplace_back());
    for (const Node& item : node.items) Read(item, name, list.emplace_back());
  }

  template <class T>
  void Read(const Node& node, const std::string& name, std::map<std::string, T>& named) const {
    Expect(node, name, Node::Type::Table);
    for (const Node& item : node.items) Read(item, name + '.' + item.key, named[item.key]);
  }

  const Node& table_;
  const Locate* locate_;
  std::string prefix_;
  const KeyReader* top_;  // the reader of the whole file, if this is not it
  std::vector<std::string> known_;
};

template <class T>
void ReadKeys(const Node& table, T& value) {
  KeyReader reader(table);
  Keys(reader, value);
  reader.Finish();
}

}  // namespace formats
