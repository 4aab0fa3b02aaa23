// Scenes as files: which of them make a course, and whether a lecture can show one.
#pragma once
#include "io/failure.h"
#include "io/text.h"
#include "lecture/source_book.h"
#include "level/definition.h"

namespace lecture {

// In the order of their keys: the digits, and then the digits with Shift.
std::vector<std::string> ShippedScenes(const std::filesystem::path& assets);

// The scenes' files in this folder, in order of name, with 2 before 10. None if the name is not
// that of a folder. Throws Failure.
std::vector<std::string> CourseOf(const std::string& name, const std::filesystem::path& assets);

// These scenes, or the shipped ones: a name and a description a line.
std::string ListScenes(const std::filesystem::path& assets, std::vector<std::string> course = {});

bool DrawsClassic(const level::Scene& scene);  // with the classic program's canvas

// Throws Failure, with the name of the scene's file, if a lecture could not show it.
void CheckScene(const level::Scene& scene, const SourceBook& book, const std::string& file);

// The overlay, rule or knob of this name. Throws Failure, whose text begins with `place`.
template <class List>
const auto& Named(const List& list, const std::string& name, const std::string& place = "") {
  std::vector<std::string> known;
  for (const auto& item : list) {
    if (item.name == name) return item;
    known.emplace_back(item.name);
  }
  throw io::Failure(place + "there is no " + io::Quoted(name) + "; " + io::Suggestion(name, known));
}

}  // namespace lecture
