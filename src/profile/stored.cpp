#include "profile/stored.h"

#include <algorithm>

#include "io/failure.h"
#include "io/files.h"

void StoredFile::Load(const std::function<void(const Node&)>& read) {
  std::error_code ignored;
  if (!std::filesystem::exists(file_, ignored)) return;
  try {
    Node table = ReadToml(file_);
    int version = storedVersion;
    KeyReader(table, nullptr)("version", version, 1, 1e9);
    if (version > storedVersion) {
      report_(ToUtf8(file_) + ": written by a newer Blindside. It stays as it is; this run uses " +
              "the defaults and does not save to it.");
      file_.clear();
      return;
    }
    std::erase_if(table.items, [](const Node& item) { return item.key == "version"; });
    read(table);
  } catch (const Failure& failure) {
    const std::string cause = failure.what(), name = ToUtf8(file_);
    KeepAside(cause.starts_with(name) ? cause : name + ": " + cause);
  }
}

void StoredFile::KeepAside(const std::string& cause) {
  std::error_code error;
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
    aside = file_;
    aside += ".damaged" + std::to_string(number);
  }
  std::filesystem::rename(file_, aside, error);
  report_(cause + ". The defaults apply, and the file " +
          (error ? "stays as it is." : "is kept as " + ToUtf8(aside.filename()) + "."));
  if (error) file_.clear();
}

void StoredFile::Save(Node table) {
  if (file_.empty()) return;
  Node version = ToNode(storedVersion);
  version.key = "version";
  table.items.insert(table.items.begin(), version);
  try {
    std::error_code ignored;  // the write then fails, and names the cause
    std::filesystem::create_directories(file_.parent_path(), ignored);
    WriteFileAtomically(file_, ToToml(table));
    failing_ = false;
  } catch (const Failure& failure) {
    if (!failing_) report_(std::string(failure.what()) + ". Changes last until you quit.");
    failing_ = true;
  }
}
