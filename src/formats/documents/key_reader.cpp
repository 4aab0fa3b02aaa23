#include "formats/documents/key_reader.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/text.h"

namespace formats {

namespace {

std::string Described(const Node& node) {
  switch (node.type) {
    case Node::Type::Table: return "a table";
    case Node::Type::List: return "a list of " + std::to_string(node.items.size());
    case Node::Type::Bool: return node.number != 0 ? "true" : "false";
    case Node::Type::Number: return io::NumberText(node.number);
    case Node::Type::Text: return "the text " + io::Quoted(node.text);
    case Node::Type::Null: break;
  }
  return "null";
}

[[noreturn]] void Refuse(const Node& node, const std::string& name, const std::string& wanted) {
  node.Fail(io::Quoted(name) + " must be " + wanted + ", not " + Described(node));
}

}  // namespace

KeyReader::KeyReader(const Node& table, const Locate* locate, std::string prefix,
                     const KeyReader* top)
    : table_(table), locate_(locate), prefix_(std::move(prefix)), top_(top) {
  if (table.type != Node::Type::Table) table.Fail("expected a table, not " + Described(table));
}

const Node* KeyReader::Take(std::string_view key) {
  known_.emplace_back(key);
  return table_.Find(key);
}

void KeyReader::Finish() const {
  const Node* first = nullptr;
  for (const Node& item : table_.items) {
    if (std::ranges::find(known_, item.key) != known_.end()) continue;
    if (first == nullptr || item.line < first->line) first = &item;
  }
  if (first == nullptr) return;
  const bool misplaced = top_ != nullptr && first->type != Node::Type::Table &&
                         std::ranges::count(top_->known_, first->key) > 0;
  first->Fail("unknown key " + io::Quoted(Name(first->key)) + "; " +
              (misplaced ? io::Quoted(first->key) + " belongs above the first [table]"
                         : io::Suggestion(first->key, known_)));
}

void KeyReader::Expect(const Node& node, const std::string& name, Node::Type type) {
  if (node.type == type) return;
  Refuse(node, name,
         type == Node::Type::Table  ? "a table, as [" + name + "]"
         : type == Node::Type::Bool ? "true or false"
                                    : "text in quotes");
}

double KeyReader::Number(const Node& node, const std::string& name, Range range, bool whole) {
  const double number = node.number;
  if (node.type == Node::Type::Number && number >= range.low && number <= range.high &&
      (!whole || number == std::floor(number))) {
    return number;
  }
  Refuse(node, name,
         std::string(whole ? "a whole number" : "a number") + " from " + io::NumberText(range.low) +
             " to " + io::NumberText(range.high));
}

void KeyReader::ExpectNumbers(const Node& node, const std::string& name, int count) {
  if (node.type == Node::Type::List && std::ssize(node.items) == count) return;
  const std::string example = std::string("1.5, 2, 3, 4").substr(0, 3 * std::size_t(count));
  Refuse(node, name, "a list of " + std::to_string(count) + " numbers, as [" + example + "]");
}

int KeyReader::Choose(const Node& node, const std::string& name, io::Choices choices) {
  const auto found = std::ranges::find(choices, io::Lower(node.text), io::Lower);
  if (node.type == Node::Type::Text && found != choices.end()) {
    return static_cast<int>(found - choices.begin());
  }
  std::string list;
  for (const std::string_view choice : choices)
    list += (list.empty() ? "" : ", ") + io::Quoted(choice);
  Refuse(node, name, "one of " + list);
}

void KeyReader::Read(const Node& node, const std::string& name, bool& value) {
  Expect(node, name, Node::Type::Bool);
  value = node.number != 0;
}

void KeyReader::Read(const Node& node, const std::string& name, std::string& value) {
  Expect(node, name, Node::Type::Text);
  value = node.text;
}

void KeyReader::Read(const Node& node, const std::string& name, media::Colour& value) {
  const auto hex = node.text.starts_with('#') ? io::FromHex(node.text.substr(1), 6) : std::nullopt;
  if (!hex) Refuse(node, name, "a colour, as \"#ff8800\"");
  value = static_cast<unsigned>(*hex);
}

void KeyReader::Read(const Node& node, const std::string& name, io::FilePath& value) const {
  Expect(node, name, Node::Type::Text);
  value = locate_ == nullptr || node.text.empty() ? io::FilePath{node.text} : (*locate_)(node);
}

}  // namespace formats
