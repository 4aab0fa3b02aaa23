// A value that outlives the program in a TOML file of the user's: the settings, the best scores.
// No trouble with the file ever stops the game, and none loses what the file held.
#pragma once
#include <filesystem>
#include <functional>
#include <string>

#include "formats/documents/key_reader.h"
#include "formats/documents/key_writer.h"

inline constexpr int storedVersion = 1;

class StoredFile {
 public:
  using Report = std::function<void(const std::string& line)>;

  // With an empty `folder`, nothing is read or written.
  StoredFile(const std::filesystem::path& folder, const char* name, Report report)
      : file_(folder.empty() ? folder : folder / name), report_(std::move(report)) {}

  // `read` throws Failure for what it cannot accept. The file is then kept aside.
  void Load(const std::function<void(const Node&)>& read);
  void Save(Node table);

 private:
  void KeepAside(const std::string& cause);

  std::filesystem::path file_;
  Report report_;
  bool failing_ = false;  // the last Save failed, and said so
};

// T lists its `Keys`. `check` may refuse what the keys' own ranges let through.
template <class T>
class Stored {
 public:
  explicit Stored(StoredFile file, void (*check)(const T&) = nullptr) : file_(std::move(file)) {
    file_.Load([&](const Node& table) {
      T read;
      ReadKeys(table, read);
      if (check) check(read);
      value = read;
    });
    saved_ = value;
  }

  void SaveIfChanged() {
    if (value == saved_) return;
    saved_ = value;
    file_.Save(WriteKeys(value));
  }

  T value;

 private:
  StoredFile file_;
  T saved_;
};
