// The source folders keep to the graph in cmake/layers.cmake, and to the rules of the house.
#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "catch.h"
#include "scratch.h"

namespace {

using SourceNames = std::set<std::string>;

const SourceNames classicFolders = {"base", "engine", "game", "classic"};

std::string FolderOf(const std::string& file) { return file.substr(0, file.find('/')); }

// The lines of each file, by its path within src.
const std::map<std::string, std::vector<std::string>>& SourceFiles() {
  static const auto files = [] {
    std::map<std::string, std::vector<std::string>> found;
    const std::filesystem::path root = SourceFolder() / "src";
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
      if (Extension(entry.path()) != ".h" && Extension(entry.path()) != ".cpp") continue;
      std::vector<std::string>& lines = found[ToUtf8(entry.path().lexically_relative(root))];
      std::istringstream text(ReadFile(entry.path()));
      for (std::string line; std::getline(text, line);) lines.push_back(line);
    }
    return found;
  }();
  REQUIRE(files.size() > 100);
  return files;
}

using SourceGraph = std::map<std::string, SourceNames>;

SourceNames ReachableFrom(const std::string& start, const SourceGraph& graph) {
  SourceNames reached = {start};
  for (std::vector<std::string> open = {start}; !open.empty();) {
    const auto arrows = graph.find(open.back());
    open.pop_back();
    if (arrows == graph.end()) continue;
    for (const std::string& next : arrows->second) {
      if (reached.insert(next).second) open.push_back(next);
    }
  }
  return reached;
}

// From each file to those that it includes in quotes.
SourceGraph IncludeGraph() {
  const std::string directive = "#include \"";
  SourceGraph graph;
  for (const auto& [file, lines] : SourceFiles()) {
    for (const std::string& line : lines) {
      if (!line.starts_with(directive)) continue;
      const std::size_t start = directive.size();
      const std::string header = line.substr(start, line.find('"', start) - start);
      INFO(file << " must name " << header << " by its path within src");
      CHECK(SourceFiles().contains(header));
      graph[file].insert(header);
    }
  }
  return graph;
}

// From each folder to the words of its blindside_layer call: folders, single headers and libraries.
SourceGraph LayerGraph() {
  const std::string cmake = ReadFile(SourceFolder() / "cmake/layers.cmake");
  const std::string call = "\nblindside_layer(";
  SourceGraph graph = {{"classic", {"game"}}};  // a program, and no library
  for (std::size_t at = 0; (at = cmake.find(call, at)) != std::string::npos;) {
    at += call.size();
    std::istringstream words(cmake.substr(at, cmake.find(')', at) - at));
    std::string folder;
    words >> folder;
    for (std::string word; words >> word;) graph[folder].insert(word);
  }
  return graph;
}

// The folders that one links, directly or not, with itself.
SourceNames LinkedFolders(const std::string& folder) {
  const SourceGraph layers = LayerGraph();
  SourceNames linked = ReachableFrom(folder, layers);
  std::erase_if(linked, [&](const std::string& word) { return !layers.contains(word); });
  return linked;
}

}  // namespace

TEST_CASE("A source file includes, even indirectly, only what its folder may use", "[layers]") {
  const SourceGraph layers = LayerGraph(), includes = IncludeGraph();
  for (const auto& [file, lines] : SourceFiles()) {
    INFO("by cmake/layers.cmake, " << file << " may not include these");
    CHECK(layers.contains(FolderOf(file)));
    const SourceNames allowed = ReachableFrom(FolderOf(file), layers);
    SourceNames stray = ReachableFrom(file, includes);
    std::erase_if(stray, [&](const std::string& header) {
      return allowed.contains(FolderOf(header)) || allowed.contains(header);
    });
    CAPTURE(stray);
    CHECK(stray.empty());
  }
}

TEST_CASE("The folders link no circle, and have no arrow that others imply", "[layers]") {
  const SourceGraph layers = LayerGraph();
  for (const auto& [folder, used] : layers) {
    for (const std::string& one : used) {
      if (!layers.contains(one)) continue;
      INFO(folder << " uses " << one);
      SourceNames beyond = LinkedFolders(one);
      CHECK_FALSE(beyond.contains(folder));
      beyond.erase(one);
      std::erase_if(beyond, [&named = used](const auto& other) { return !named.contains(other); });
      CAPTURE(beyond);
      CHECK(beyond.empty());
    }
  }
}

TEST_CASE("The readers know no game, and what is seen and heard knows no reader", "[layers]") {
  CHECK(LinkedFolders("formats") == SourceNames{"formats", "media", "io", "base"});
  const SourceGraph layers = LayerGraph();
  for (const std::string& word : ReachableFrom("formats", layers)) {
    if (SourceFiles().contains(word)) CHECK(word == "engine/keyframes.h");
  }
  for (const char* folder : {"render", "audio", "ui"}) {
    for (const std::string& word : ReachableFrom(folder, layers)) {
      INFO(folder << " reaches " << word);
      CHECK(FolderOf(word) != "formats");
      CHECK(FolderOf(word) != "level");
    }
  }
}

TEST_CASE("The classic program includes nothing of the full game", "[layers]") {
  for (const auto& [file, headers] : IncludeGraph()) {
    if (!classicFolders.contains(FolderOf(file))) continue;
    for (const std::string& header : headers) {
      INFO(file << " includes " << header);
      CHECK(classicFolders.contains(FolderOf(header)));
    }
  }
}

TEST_CASE("No source folder holds more than about twenty files", "[layers]") {
  std::map<std::string, int> counts;
  for (const auto& [file, lines] : SourceFiles()) ++counts[file.substr(0, file.rfind('/'))];
  for (const auto& [folder, count] : counts) {
    INFO("src/" << folder << " needs subfolders");
    CHECK(count <= 22);
  }
}

TEST_CASE("Outside the classic program, each folder is a namespace", "[layers]") {
  for (const auto& [file, lines] : SourceFiles()) {
    const bool declaresNothing =
        std::ranges::none_of(lines, [](const std::string& line) { return line.ends_with(';'); });
    if (classicFolders.contains(FolderOf(file)) || declaresNothing) continue;
    if (file == "app/main.cpp") continue;
    // The schema only adds overloads, which the readers must find in their own namespace.
    const std::string opening =
        "namespace " + (file == "level/schema.h" ? "formats" : FolderOf(file)) + " {";
    INFO(file << " needs " << opening);
    CHECK(std::ranges::count(lines, opening) > 0);
  }
}

TEST_CASE("Only platform/os knows which operating system this is", "[layers]") {
  int inOsFiles = 0;
  for (const auto& [file, lines] : SourceFiles()) {
    for (const std::string& line : lines) {
      for (const std::string_view sign : {"_WIN32", "__APPLE__", "__linux__", "<windows.h>",
                                          "<unistd.h>", "<dlfcn.h>", "<sys/", "<X11/"}) {
        if (line.find(sign) == std::string::npos) continue;
        if (FolderOf(file) == "classic" && sign == "__APPLE__") continue;  // its GLUT differs
        INFO(file << ": " << line);
        CHECK(file.starts_with("platform/os/"));
        ++inOsFiles;
      }
    }
  }
  CHECK(inOsFiles > 0);
}
