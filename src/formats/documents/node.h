// A tree of values, as a TOML or JSON file holds it. Each value knows where it was written.
#pragma once
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace formats {

struct Node {
  enum class Type { Table, List, Bool, Number, Text, Null };

  Type type = Type::Table;
  double number = 0;  // 1 or 0 for a Bool
  std::string text;
  std::vector<Node> items;  // of a Table or a List
  std::string key;          // its name in the Table that holds it, in lower case
  std::shared_ptr<const std::string> file;
  int line = 0;

  // The value that this table has under a key, or null; and the items of that value, or none.
  const Node* Find(std::string_view name) const;
  std::span<const Node> ItemsOf(std::string_view name) const;

  // Whether the number is written with no point. Minus zero is not: its sign must survive a replay.
  bool IsWhole() const;

  // The file and the line, and then these words.
  std::string Message(const std::string& words) const;

  // Throws a Failure with such a message.
  [[noreturn]] void Fail(const std::string& cause) const;
};

// Refuses, before it is parsed, TOML or JSON whose punctuation promises too large a tree.
void CheckTreeSize(std::string_view text, const Node& place);

// `bytes` may be in any encoding that DecodeText knows. `name` is for messages.
Node ParseToml(std::string_view bytes, const std::string& name, int firstLine = 1);
Node ReadToml(const std::filesystem::path& file);

// One line of a JSON Lines file.
bool IsJson(std::string_view text);
Node ParseJson(std::string_view text, const std::string& name, int line);

// Every number reads back exactly. TOML sorts a table's keys, and JSON keeps their order.
std::string ToToml(const Node& node);
std::string ToJson(const Node& node);

}  // namespace formats
