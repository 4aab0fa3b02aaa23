#include "platform/system.h"

#include <fstream>

#include "io/failure.h"
#include "io/files.h"
#include "platform/os/os.h"
#include "platform/page.h"

namespace platform {

namespace fs = std::filesystem;

// CMake leaves the way to the sources beside the executable, so a build folder can be anywhere.
static fs::path SourceFolder(const fs::path& programFolder) {
  std::ifstream note(programFolder / "source_folder.txt");
  std::string line;
  std::getline(note, line);
  return programFolder / io::ToPath(line);
}

extern "C" void tell_page(const char* what, const char* text, std::size_t size,
                          const double* numbers, std::size_t count);  // web/bridge.js

void TellPage(const char* what, std::string_view text, std::initializer_list<double> numbers) {
  if constexpr (inBrowser)
    tell_page(what, text.data(), text.size(), numbers.begin(), numbers.size());
}

fs::path AssetsFolder() {
  const fs::path here = ExecutablePath().parent_path();
  const fs::path roots[] = {
      here,                         // the Windows zip
      here / "../share/blindside",  // an installed tree
      here / "../Resources",        // a macOS bundle
      SourceFolder(here),
  };
  for (const fs::path& root : roots) {
    std::error_code error;
    if (fs::is_directory(root / "assets/levels", error)) return fs::canonical(root / "assets");
  }
  throw io::Failure(
      io::ToUtf8(here) +
      ": the game's assets folder is neither here nor in ../share/blindside; keep the "
      "program with the files that it came with");
}

}  // namespace platform
