#include "lecture/source_book.h"

#include <cctype>
#include <sstream>
#include <typeinfo>

#include "engine/game_object.h"
#include "io/files.h"
#include "io/text.h"

namespace lecture {

// This is no parser. It relies on clang-format's layout, in which indentation shows the structure.
namespace {

constexpr auto notFound = std::string::npos;

std::size_t IndentOf(const std::string& line) { return line.find_first_not_of(' '); }

std::string WithoutComment(const std::string& line) {
  const std::string code = line.substr(0, line.find("//"));
  return code.substr(0, code.find_last_not_of(' ') + 1);
}

// The name, perhaps qualified, that ends just before `end`.
std::string NameBefore(const std::string& line, std::size_t end) {
  const auto inName = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == ':'; };
  std::size_t start = end;
  while (start > 0 && inName(line[start - 1])) --start;
  return line.substr(start, end - start);
}

// The last line of the definition that begins at `first`; nothing if that is only a declaration.
std::optional<std::size_t> EndOfDefinition(const std::vector<std::string>& lines,
                                           std::size_t first) {
  std::ptrdiff_t depth = 0;
  for (std::size_t at = first; at < lines.size(); ++at) {
    const std::string code = WithoutComment(lines[at]);
    depth += std::ranges::count(code, '{') - std::ranges::count(code, '}');
    if (depth == 0 && code.ends_with(';')) break;
    if (depth == 0 && code.ends_with('}')) return at;
  }
  return std::nullopt;
}

Excerpt Cut(const std::vector<std::string>& lines, std::size_t first, std::size_t last) {
  const std::size_t indent = IndentOf(lines[first]);
  while (first > 0 && lines[first - 1].starts_with(std::string(indent, ' ') + "//")) --first;
  Excerpt excerpt{.firstLine = static_cast<int>(first) + 1};
  for (std::size_t at = first; at <= last; ++at) {
    excerpt.lines.push_back(lines[at].substr(std::min(indent, lines[at].size())));
  }
  return excerpt;
}

}  // namespace

std::optional<std::string> AssignmentOf(const Excerpt& excerpt) {
  static const std::map<std::string, std::string> answers = {
      {"HeightField::Height", "ground"},
      {"HeightField::Intersect", "ground"},
      {"SweepSpheres", "ground"},
      {"LookAt", "camera"},
      {"Projection", "camera"},
      {"BillBoard::Facing", "camera"},
      {"PickKeyframes", "animation"},
      {"shaders/classic/mesh.vert", "animation"},
      {"ParticleSystem::Emit", "animation"},
      {"ParticleSystem::AnimateIt", "animation"},
      {"Enemy::Perceive", "ai"},
      {"FirstMatch", "ai"},
      {"ClassicTable", "ai"}};
  for (const std::string& key : {excerpt.name, excerpt.path}) {
    if (answers.contains(key)) return answers.at(key);
  }
  return std::nullopt;
}

SourceBook::SourceBook(const std::filesystem::path& assets) {
  for (const SourceFile& file : EmbeddedSources()) Add(std::string(file.path), file.text);
  for (const std::string folder : {"", "classic/"}) {
    for (const auto& file : io::FilesIn(assets / ".." / "shaders" / folder))
      Add("shaders/" + folder + io::ToUtf8(file.filename()), io::ReadFile(file));
  }
}

void SourceBook::Add(const std::string& path, std::string_view text) {
  std::vector<std::string> lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);)
    lines.push_back(line.substr(0, line.find('\r')));

  std::string scope;  // the class whose body this line is in
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string code = WithoutComment(lines[at]);
    if (code == "};") scope.clear();
    if ((code.starts_with("class ") || code.starts_with("struct ")) && code.ends_with(" {")) {
      std::string keyword;
      std::istringstream(code) >> keyword >> scope;
      bases_[scope] = code.find(" : ") == notFound ? "" : NameBefore(code, code.size() - 2);
    }
    const std::size_t bracket = code.find('(');
    if (bracket == notFound || IndentOf(code) != (scope.empty() ? 0 : 2) || code[0] == '#')
      continue;
    const auto last = EndOfDefinition(lines, at);
    if (!last) continue;

    Excerpt excerpt = Cut(lines, at, *last);
    excerpt.name = (scope.empty() ? "" : scope + "::") + NameBefore(code, bracket);
    excerpt.path = path;
    const auto [first, fresh] = functions_.emplace(excerpt.name, excerpt);
    if (!fresh && first->second.path == path) functions_.emplace(excerpt.name + "#2", excerpt);
    functions_.emplace(path.substr(path.rfind('/') + 1) + ':' + excerpt.name, excerpt);
    at = *last;
  }
}

std::optional<Excerpt> SourceBook::Find(const std::string& name) const {
  const auto found = functions_.find(name);
  return found == functions_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> SourceBook::Names() const { return io::KeysOf(functions_); }

std::optional<Excerpt> SourceBook::FindMethod(const GameObject& object,
                                              const std::string& method) const {
  // MSVC calls a class "class Enemy". Others say "5Enemy", and add an E within a namespace.
  const std::string type = typeid(object).name();
  auto entry = std::ranges::find_if(bases_, [&](const auto& known) {
    const std::string counted = std::to_string(known.first.size()) + known.first;
    return type == counted || type.ends_with(counted + 'E') || type.ends_with(' ' + known.first) ||
           type.ends_with(':' + known.first);
  });
  for (; entry != bases_.end(); entry = bases_.find(entry->second)) {
    if (auto excerpt = Find(entry->first + "::" + method)) return excerpt;
  }
  return std::nullopt;
}

}  // namespace lecture
