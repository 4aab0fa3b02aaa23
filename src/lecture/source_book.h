// The program's own source, function by function. The C++ is the very text that was compiled: the
// build embeds it. The shaders are read from the folder that the renderer reads them from.
#pragma once
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

class GameObject;

namespace lecture {

struct SourceFile {
  std::string_view path, text;
};

// Written by cmake/embed_sources.cmake.
std::span<const SourceFile> EmbeddedSources();

struct Excerpt {
  std::string name, path;
  int firstLine = 1;
  std::vector<std::string> lines;  // the definition, with the comment above it
};

// The assignment that leaves this function blank, if any does.
std::optional<std::string> AssignmentOf(const Excerpt& excerpt);

class SourceBook {
 public:
  explicit SourceBook(const std::filesystem::path& assets);  // the shaders lie beside them

  // Names such as "SweepSpheres", "World::Tick" and, within one file, "sky.vert:main".
  // A second overload ends in "#2".
  std::optional<Excerpt> Find(const std::string& name) const;

  std::vector<std::string> Names() const;

  // The definition that a call of this virtual method runs: the object's own, or an inherited one.
  std::optional<Excerpt> FindMethod(const GameObject& object, const std::string& method) const;

 private:
  void Add(const std::string& path, std::string_view text);

  std::map<std::string, Excerpt> functions_;
  std::map<std::string, std::string> bases_;  // of each class; empty for none
};

}  // namespace lecture
