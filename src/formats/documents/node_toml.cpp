// TOML to a tree and back, with advice for the slips that people make.
#include <toml++/toml.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <sstream>

#include "formats/documents/node.h"
#include "io/encoding.h"
#include "io/file_limits.h"
#include "io/text.h"

namespace formats {

namespace {

std::string_view LineOf(std::string_view text, std::size_t number) {
  for (; number > 1 && text.find('\n') < text.size() - 1; --number) {
    text.remove_prefix(text.find('\n') + 1);
  }
  return text.substr(0, text.find_first_of("\r\n"));
}

bool HasDecimalComma(std::string_view value) {
  const auto isDigit = [&](std::size_t at) { return value[at] >= '0' && value[at] <= '9'; };
  const std::size_t comma = value.find(',');
  return comma > 0 && comma < value.size() - 1 && isDigit(comma - 1) && isDigit(comma + 1) &&
         value.find_first_of("[{\"'") > comma;
}

// How to write a line that TOML forbids, where the slip is a usual one.
std::string Advice(std::string_view line) {
  const auto has = [](std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  if (has(line, "\u00a0")) return "type a plain space for the non-breaking one";
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  if (line.starts_with("//") || line.starts_with(';')) return "a comment begins with #";
  if (line.empty() || line.starts_with('[') || line.starts_with('#')) return "";
  if (!has(line, "=")) return "each line is written as key = value";

  std::string_view value = line.substr(line.find('=') + 1);
  value.remove_prefix(std::min(value.find_first_not_of(" \t"), value.size()));
  const std::string word = io::Lower(value.substr(0, value.find_first_of(" \t#,}")));
  if (value.starts_with('"') && has(value, "\\")) {
    return R"(write a path with forward slashes, as "maps/hills.png", or in single quotes)";
  }
  if (has(value, "“") || has(value, "”") || has(value, "‘")) return "use straight quotes: \"";
  if (has(value, "−") || has(value, "–")) return "type a plain minus sign: -";
  if (HasDecimalComma(value)) {
    return "write a number with a point and no commas, as 9.81 or 1200, and a list as [1, 2]";
  }
  if (word.empty()) return "give it a value, or leave the line out";
  if (word == "true" || word == "false") return value.starts_with(word) ? "" : "write " + word;
  if (word == "yes" || word == "no" || word == "on" || word == "off") return "write true or false";
  if (word[0] >= 'a' && word[0] <= 'z') return "text goes in quotes, as " + io::Quoted(word);
  if (word.find_first_of("+-.0123456789") == 0) {
    return "a number is written as 60, 0.5 or -1.5e3, with no unit";
  }
  return word[0] == '(' ? "write a list as [1, 2]" : "";
}

// toml++ recurses once for each part of a dotted key, without limit.
void CheckDots(std::string_view text, Node place) {
  constexpr int mostDots = 500;
  int dots = 0;
  for (const char letter : text) {
    place.line += letter == '\n' ? 1 : 0;
    dots = letter == '\n' || letter == ',' ? 0 : dots + (letter == '.' ? 1 : 0);
    if (dots > mostDots) place.Fail("this line has too many dots");
  }
}

// So that [[Enemy]] and [[enemy]] make one list, the bare keys that begin lines are put in lower
// case before parsing. Those elsewhere are lowered in the tree.
std::string WithLowerKeys(std::string_view rest) {
  constexpr std::string_view keyLetters =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-. \t[";
  std::string text;
  std::string_view openQuotes;  // of a string that spans lines
  while (!rest.empty()) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    const std::size_t end = line.find_first_not_of(keyLetters);
    const bool key =
        openQuotes.empty() && end < line.size() && (line[end] == '=' || line[end] == ']');
    text.append(io::Lower(line.substr(0, key ? end : 0))).append(line.substr(key ? end : 0));
    for (const std::string_view quotes : {R"(""")", "'''"}) {
      const bool odd = line.find(quotes) != line.npos && line.rfind(quotes) < line.find(quotes) + 3;
      if (odd && (openQuotes.empty() || openQuotes == quotes))
        openQuotes = openQuotes.empty() ? quotes : "";
    }
  }
  return text;
}

Node FromToml(const toml::node& source, const Node& start, int depth) {
  Node node{.file = start.file,
            .line = start.line + static_cast<int>(source.source().begin.line) - 1};
  if (depth > io::deepestNesting) node.Fail("tables and lists are nested too deeply");
  if (const toml::table* table = source.as_table()) {
    std::set<std::string> keys;
    node.items.reserve(table->size());
    for (const auto& [key, value] : *table) {
      Node& item = node.items.emplace_back(FromToml(value, start, depth + 1));
      item.key = io::Lower(key.str());
      if (!keys.insert(item.key).second) item.Fail(io::Quoted(item.key) + " is given twice");
    }
  } else if (const toml::array* list = source.as_array()) {
    node.type = Node::Type::List;
    node.items.reserve(list->size());
    for (const toml::node& item : *list) node.items.push_back(FromToml(item, start, depth + 1));
  } else if (source.is_string()) {
    node.type = Node::Type::Text;
    node.text = source.as_string()->get();
  } else if (source.is_boolean()) {
    node.type = Node::Type::Bool;
    node.number = source.as_boolean()->get() ? 1 : 0;
  } else if (source.is_number()) {
    node.type = Node::Type::Number;
    node.number = source.is_integer() ? static_cast<double>(source.as_integer()->get())
                                      : source.as_floating_point()->get();
  } else {
    node.Fail("no key takes a date or a time; text goes in quotes");
  }
  return node;
}

// A list is the one holder that takes any of toml++'s types.
void AppendToml(toml::array& list, const Node& node) {
  if (node.type == Node::Type::Bool) return list.push_back(node.number != 0);
  if (node.type == Node::Type::Text) return list.push_back(io::ValidUtf8(node.text));
  if (node.type == Node::Type::Number) {
    return node.IsWhole() ? list.push_back(static_cast<std::int64_t>(node.number))
                          : list.push_back(node.number);
  }
  toml::array items;
  for (const Node& item : node.items) AppendToml(items, item);
  if (node.type == Node::Type::List) return list.push_back(std::move(items));
  toml::table table;
  for (std::size_t i = 0; i < items.size(); ++i)
    table.insert(node.items[i].key, std::move(items[i]));
  list.push_back(std::move(table));
}

}  // namespace

Node ParseToml(std::string_view bytes, const std::string& name, int firstLine) {
  std::string text = io::DecodeText(bytes, name);
  Node place{.file = std::make_shared<std::string>(name)};
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');  // old Mac OS
  CheckTreeSize(text, place);
  place.line = firstLine;
  CheckDots(text, place);
  try {
    return FromToml(toml::parse(WithLowerKeys(text)), place, 0);
  } catch (const toml::parse_error& error) {
    place.line += static_cast<int>(error.source().begin.line) - 1;
    const std::string_view line = LineOf(text, error.source().begin.line);
    const std::string cause(error.description());
    std::string advice = Advice(line);
    constexpr std::string_view twice =
        "this table is given twice; write each of a list in double brackets, as [[wave]]";
    if (cause.find("redefine") != std::string::npos) advice = line.starts_with('[') ? twice : "";
    place.Fail("cannot read " + io::Quoted(line, '`') + ": " + (advice.empty() ? cause : advice));
  }
}

Node ReadToml(const std::filesystem::path& file) {
  return ParseToml(io::ReadFile(file, io::largestTextFile), io::ToUtf8(file));
}

std::string ToToml(const Node& node) {
  toml::array holder;
  AppendToml(holder, node);
  std::ostringstream text;
  text << toml::toml_formatter(holder.front(), toml::format_flags::allow_unicode_strings);
  return text.str();
}

}  // namespace formats
