#include "formats/documents/toml_document.h"

#include <toml++/toml.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "io/encoding.h"
#include "io/failure.h"
#include "io/text.h"

namespace formats {

namespace {

constexpr int mostStatementLines = 100;
constexpr std::size_t mostBadLines = 100;

bool IsBareKey(std::string_view key) {
  return !key.empty() &&
         io::Lower(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == key.npos;
}

KeyPath Extended(KeyPath path, std::string_view key) {
  path.push_back(IsBareKey(key) ? io::Lower(key) : std::string(key));
  return path;
}

KeyPath TableOf(const KeyPath& path) { return {path.begin(), path.end() - 1}; }

std::size_t SharedKeys(const KeyPath& a, const KeyPath& b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

std::string DottedKey(const KeyPath& path, std::size_t from) {
  std::string text;
  for (std::size_t i = from; i < path.size(); ++i) {
    if (i > from) text += '.';
    text += IsBareKey(path[i]) ? path[i] : ToToml({.type = Node::Type::Text, .text = path[i]});
  }
  return text;
}

// toml++ would print 1.1 as 1.1000000000000001. JSON's numbers are TOML too, and are the shortest.
std::string ValueText(const Node& value) {
  return value.type == Node::Type::Number ? ToJson(value) : ToToml(value);
}

std::string WithLineEnds(std::string_view text, std::string_view lineEnd) {
  std::string result;
  for (const char& letter : text) result += letter == '\n' ? lineEnd : std::string_view(&letter, 1);
  return result;
}

// A copy that the parser accepts, with every byte at its old offset.
std::string Parsable(std::string text) {
  for (std::size_t at = 0, skip = 0;
       (skip = io::FindInvalidUtf8(std::string_view(text).substr(at))) != text.npos;) {
    text[at += skip] = '?';
  }
  for (std::size_t at = 0; (at = text.find("\ufeff", at)) != text.npos;) text.replace(at, 3, "   ");
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';
  }
  return text;
}

}  // namespace

// Hands toml++ one statement at a time, and notes where in the text its values lie.
class TomlDocument::Parser {
 public:
  explicit Parser(TomlDocument& document) : document_(document), text_(Parsable(document.text_)) {}

  void Run() {
    std::optional<std::size_t> firstHeader;  // with the comments just above it
    std::size_t commentsBegin = 0;
    while (statement_.end < text_.size()) {
      line_ += static_cast<int>(std::ranges::count(Text(statement_), '\n'));
      statement_ = {statement_.end, LineEnd(statement_.end)};
      const std::size_t start = Text(statement_).find_first_not_of(" \t\r\n");
      const char first = start == text_.npos ? ' ' : Text(statement_)[start];
      if (first == '#') continue;
      if (first == '[') {
        firstHeader = firstHeader.value_or(commentsBegin);
        ReadHeader();
      } else if (first != ' ') {
        ReadAssignment();
      }
      commentsBegin = statement_.end;
    }
    // For a file with no key above its first table.
    document_.openings_.insert(document_.openings_.begin(),
                               {Opening::Kind::Line, firstHeader.value_or(text_.size())});
  }

 private:
  std::string_view Text(Span span) const {
    return std::string_view(text_).substr(span.begin, span.end - span.begin);
  }

  std::size_t LineEnd(std::size_t at) const {
    return std::min(text_.find('\n', at), text_.size() - 1) + 1;
  }

  // toml++ counts lines, and letters within them, from 1.
  std::size_t Offset(const toml::source_position& position) const {
    std::size_t at = statement_.begin;
    for (auto line = position.line; line > 1; --line) at = LineEnd(at);
    for (auto column = position.column; column > 1 && at < text_.size(); --column) {
      ++at;
      while ((text_[at] & 0xc0) == 0x80) ++at;
    }
    return at;
  }

  Span SpanOf(const toml::node& node) const {
    return {Offset(node.source().begin), Offset(node.source().end)};
  }

  // A list or a text may run on, so the statement takes in more lines until it is whole.
  std::optional<toml::table> ParseStatement(int mostLines) {
    std::string problem;
    Span span = statement_;
    for (int lines = 1; lines <= mostLines; ++lines, span.end = LineEnd(span.end)) {
      try {
        ParseToml(Text(span), document_.name_, line_);  // for its limits and its advice
        toml::table root = toml::parse(Text(span));
        statement_ = span;
        return root;
      } catch (const toml::parse_error& error) {  // ParseToml forgives some capitals
        if (lines == 1) problem = Message(std::string(error.description()));
      } catch (const io::Failure& failure) {
        if (lines == 1) problem = failure.what();
      }
      if (span.end == text_.size()) break;
    }
    AddProblem(problem);
    return std::nullopt;
  }

  std::string Message(const std::string& words) const {
    return document_.name_ + ", line " + std::to_string(line_) + ": " + words;
  }

  void AddProblem(const std::string& message) {
    document_.problems_.push_back(message);
    if (document_.problems_.size() > mostBadLines) throw io::Failure(document_.problems_.front());
  }

  // Below a header that cannot be read, nobody knows which table the keys belong to.
  void ReadHeader() {
    header_.reset();
    const std::optional<toml::table> root = ParseStatement(1);
    if (!root) return;
    KeyPath path;
    for (const toml::table* table = &*root; !table->empty();) {
      path = Extended(path, table->cbegin()->first.str());
      table = table->cbegin()->second.as_table();
      if (table == nullptr) return AddProblem(Message("write this table in single brackets"));
    }
    header_ = path;
    document_.openings_.push_back({Opening::Kind::Line, statement_.end, path, path});
  }

  void ReadAssignment() {
    const std::optional<toml::table> root = ParseStatement(mostStatementLines);
    if (!root || !header_) return;
    KeyPath path = *header_;
    const toml::node* value = &*root;
    while (value->is_table() && !value->as_table()->is_inline() && !value->as_table()->empty()) {
      path = Extended(path, value->as_table()->cbegin()->first.str());
      value = &value->as_table()->cbegin()->second;
    }
    if (path == header_) return;  // only white space of a rarer kind
    document_.openings_.push_back({Opening::Kind::Line, statement_.end, *header_, TableOf(path)});
    ReadValue(path, *value);
  }

  void ReadValue(const KeyPath& path, const toml::node& value) {
    const Span span = SpanOf(value);
    const toml::table* table = value.as_table();
    if (table == nullptr) {
      const int line = line_ + static_cast<int>(value.source().begin.line) - 1;
      const Node alone = ParseToml("value = " + std::string(Text(span)), document_.name_, line);
      document_.entries_.push_back({path, alone.items.front(), span, statement_});
      return;
    }
    if (table->is_inline() && text_[span.begin] == '{') {
      const auto kind = table->empty() ? Opening::Kind::EmptyBraces : Opening::Kind::Braces;
      const std::size_t afterLastValue = text_.find_last_not_of(" \t", span.end - 2) + 1;
      document_.openings_.push_back({kind, afterLastValue, path, path});
    }
    for (const auto& [key, item] : *table) ReadValue(Extended(path, key.str()), item);
  }

  TomlDocument& document_;
  const std::string text_;
  Span statement_{0, 0};
  int line_ = 1;
  std::optional<KeyPath> header_ = KeyPath();
};

Node TomlDocument::Entry::AsTable() const {
  Node node = value;
  for (auto key = path.rbegin(); key != path.rend(); ++key) {
    node.key = *key;
    Node table{.file = value.file, .line = value.line};
    table.items.push_back(std::move(node));
    node = std::move(table);
  }
  return node;
}

TomlDocument::TomlDocument(std::string bytes, std::string name)
    : original_(std::move(bytes)), name_(std::move(name)), text_(io::DecodeUnchecked(original_)) {
  const auto has = [this](const char* part) { return text_.find(part) != text_.npos; };
  lineEnd_ = has("\r\n") ? "\r\n" : has("\r") && !has("\n") ? "\r" : "\n";
  Parse();
}

void TomlDocument::Parse() {
  entries_.clear();
  openings_.clear();
  problems_.clear();
  try {
    io::DecodeText(original_, name_);
  } catch (const io::Failure& failure) {
    if (text_.find('\0') != text_.npos) throw;
    problems_.emplace_back(failure.what());
  }
  Parser(*this).Run();
}

void TomlDocument::Replace(Span span, std::string_view text) {
  text_.replace(span.begin, span.end - span.begin, WithLineEnds(text, lineEnd_));
  Parse();
}

void TomlDocument::InsertLines(std::size_t at, const std::string& lines) {
  const bool lineBegins = at == 0 || text_[at - 1] == '\n' || text_[at - 1] == '\r';
  Replace({at, at}, lineBegins ? lines : '\n' + lines);
}

const TomlDocument::Entry* TomlDocument::Find(const KeyPath& path) const {
  const auto last = std::ranges::find(entries_.rbegin(), entries_.rend(), path, &Entry::path);
  return last == entries_.rend() ? nullptr : &*last;
}

// TOML lets a table be added to only where it was begun: in its braces, under its header or among
// its dotted keys. That is the last opening that shares the most keys with it.
const TomlDocument::Opening* TomlDocument::OpeningFor(const KeyPath& table) const {
  const Opening* best = nullptr;
  std::size_t most = table.empty() ? 0 : 1;
  for (const Opening& opening : openings_) {
    const std::size_t shared = SharedKeys(opening.table, table);
    if (shared < most || shared < opening.base.size()) continue;
    best = &opening;
    most = shared;
  }
  return best;
}

void TomlDocument::Set(const KeyPath& path, const Node& value) {
  if (const Entry* old = Find(path)) {
    if (ToJson(old->value) != ToJson(value)) Replace(old->valueSpan, ValueText(value));
    return;
  }
  const KeyPath table = TableOf(path);
  const Opening* opening = OpeningFor(table);
  const std::string assignment =
      DottedKey(path, opening ? opening->base.size() : table.size()) + " = " + ValueText(value);
  if (opening == nullptr) {
    InsertLines(text_.size(), "\n[" + DottedKey(table, 0) + "]\n" + assignment + '\n');
  } else if (opening->kind == Opening::Kind::Line) {
    InsertLines(opening->at, assignment + '\n');
  } else {
    Replace({opening->at, opening->at},
            opening->kind == Opening::Kind::Braces ? ", " + assignment : assignment);
  }
}

void TomlDocument::CopyToComment(const KeyPath& path) {
  const Entry* entry = Find(path);
  if (entry == nullptr) return;
  const Span span = entry->statementSpan;
  std::string comment;
  for (std::size_t at = span.begin; at < span.end;) {
    const std::size_t end = std::min(text_.find_first_of("\r\n", at), span.end);
    comment.append("# ").append(text_, at, end - at) += '\n';
    at = text_.find_first_not_of("\r\n", end);
  }
  InsertLines(span.begin, comment);
}

std::string TomlDocument::Bytes() const { return io::EncodeLike(original_, text_, name_); }

}  // namespace formats
