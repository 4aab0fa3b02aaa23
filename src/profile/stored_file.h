// A TOML file of the user's that the game reads and adds to: the settings, the best scores.
// No trouble with the file ever stops the game, and none loses what the file held.
#pragma once
#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "formats/documents/toml_document.h"

namespace profile {

// Makes the file's folder, and runs `work` while no other instance of the game changes that.
void WithFileLocked(const std::filesystem::path& file, const std::function<void()>& work);

class StoredFile {
 public:
  using Report = std::function<void(const std::string& line)>;
  // Takes one value, or throws Failure to refuse it.
  using Reader = std::function<void(const formats::TomlDocument::Entry&)>;
  using Changes = std::map<formats::KeyPath, formats::Node>;

  // With an empty `folder`, nothing is read or written.
  StoredFile(const std::filesystem::path& folder, const char* name, Report report)
      : file_(folder.empty() ? folder : folder / name), report_(std::move(report)) {}

  // Reads every value, and reports each line that is of no use.
  void Load(const Reader& read);

  // Reads the file again as it is now, and then writes the changes into it. No other instance of
  // the game comes in between. Answers whether the changes are stored.
  bool Update(const Reader& read, const std::function<Changes()>& changes);

 private:
  formats::TomlDocument Open() const;
  void ReportUnusable(const std::string& cause);

  std::filesystem::path file_;
  Report report_;
  bool failing_ = false;  // the file could not be used last time, and the player has been told
};

}  // namespace profile
