// A TOML file that a person types and the program edits. It is read statement by statement, so a
// bad line costs only itself; and an edit leaves every other byte as it was.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "formats/documents/node.h"

namespace formats {

// The keys that lead to a value. Those that need no quotes are in lower case.
using KeyPath = std::vector<std::string>;

class TomlDocument {
 public:
  struct Span {
    std::size_t begin, end;  // within the text
  };

  struct Entry {
    KeyPath path;
    Node value;  // anything but a table
    Span valueSpan, statementSpan;

    Node AsTable() const;  // what a file with only this entry would hold
  };

  // Throws Failure only for what is no TOML at all. `name` is for messages.
  TomlDocument(std::string bytes, std::string name);

  // In the order of the file. A key that is given twice comes twice.
  const std::vector<Entry>& Entries() const { return entries_; }

  // A message for each line that is not TOML.
  const std::vector<std::string>& Problems() const { return problems_; }

  // Replaces the last value of this key, or adds the key in the manner of its neighbours.
  void Set(const KeyPath& path, const Node& value);

  // Repeats the last statement that has this key as a comment above itself.
  void CopyToComment(const KeyPath& path);

  // In the encoding that the file came in.
  std::string Bytes() const;

 private:
  // A place where keys can be added.
  struct Opening {
    enum class Kind { Line, EmptyBraces, Braces };

    Kind kind;
    std::size_t at;
    KeyPath base;   // what a key that is written there is relative to
    KeyPath table;  // the table that the neighbouring key lies in
  };
  class Parser;

  void Parse();
  void Replace(Span span, std::string_view text);
  const Entry* Find(const KeyPath& path) const;
  const Opening* OpeningFor(const KeyPath& table) const;
  void InsertLines(std::size_t at, const std::string& lines);

  std::string original_, name_, text_;
  std::string lineEnd_;
  std::vector<Entry> entries_;
  std::vector<Opening> openings_;
  std::vector<std::string> problems_;
};

}  // namespace formats
