#include "profile/stored_file.h"

#include <utility>

#include "formats/documents/key_reader.h"
#include "io/failure.h"
#include "io/files.h"
#include "platform/system.h"

namespace profile {

namespace {

constexpr int storedVersion = 1;
constexpr std::size_t mostReportedLines = 4;  // what a small window has room for

bool IsVersion(const formats::TomlDocument::Entry& entry) {
  return entry.path == formats::KeyPath{"version"};
}

// Why the entry is refused, or nothing.
std::string Refusal(const formats::TomlDocument::Entry& entry, const StoredFile::Reader& read) {
  try {
    if (IsVersion(entry)) {
      int version = 0;
      formats::KeyReader(entry.AsTable())("version", version, storedVersion, storedVersion);
    } else {
      read(entry);
    }
  } catch (const io::Failure& failure) {
    return failure.what();
  }
  return "";
}

}  // namespace

void WithFileLocked(const std::filesystem::path& file, const std::function<void()>& work) {
  std::error_code ignored;  // the write then fails, and names the cause
  std::filesystem::create_directories(file.parent_path(), ignored);
  platform::WithFolderLocked(file.parent_path(), work);
}

formats::TomlDocument StoredFile::Open() const {
  std::error_code error;
  const bool missing =
      std::filesystem::status(file_, error).type() == std::filesystem::file_type::not_found;
  formats::TomlDocument document(missing ? "version = " + std::to_string(storedVersion) + '\n'
                                         : io::ReadFile(file_, io::megabyte),
                                 io::ToUtf8(file_));
  for (const formats::TomlDocument::Entry& entry : document.Entries()) {
    if (IsVersion(entry) && entry.value.number > storedVersion) {
      io::FailIn(file_, "was written by a newer Blindside");
    }
  }
  return document;
}

void StoredFile::ReportUnusable(const std::string& cause) {
  if (!std::exchange(failing_, true)) report_(cause + ". Changes last until you quit.");
}

void StoredFile::Load(const Reader& read) {
  if (file_.empty()) return;
  std::vector<std::string> problems;
  try {
    const formats::TomlDocument document = Open();
    problems = document.Problems();
    for (const formats::TomlDocument::Entry& entry : document.Entries()) {
      if (std::string why = Refusal(entry, read); !why.empty()) problems.push_back(std::move(why));
    }
  } catch (const io::Failure& failure) {
    return ReportUnusable(failure.what());
  }
  if (problems.empty()) return;
  const std::size_t count = problems.size();
  if (count > mostReportedLines) {
    problems.resize(mostReportedLines - 1);
    problems.push_back(io::ToUtf8(file_) + ": has " + std::to_string(count - problems.size()) +
                       " more bad lines");
  }
  problems.back() += problems.back().ends_with('?') ? " " : ". ";
  problems.back() += "The rest of the file still counts.";
  for (const std::string& problem : problems) report_(problem);
}

bool StoredFile::Update(const Reader& read, const std::function<Changes()>& changes) {
  if (file_.empty()) return false;
  try {
    WithFileLocked(file_, [&] {
      formats::TomlDocument document = Open();
      const std::string before = document.Bytes();
      std::map<formats::KeyPath, bool> refused;
      for (const formats::TomlDocument::Entry& entry : document.Entries()) {
        refused[entry.path] = !Refusal(entry, read).empty();
      }
      for (const auto& [path, value] : changes()) {
        if (refused[path]) document.CopyToComment(path);
        document.Set(path, value);
      }
      if (document.Bytes() != before) io::WriteFileAtomically(file_, document.Bytes());
    });
    failing_ = false;
  } catch (const io::Failure& failure) {
    ReportUnusable(failure.what());
  }
  return !failing_;
}

}  // namespace profile
