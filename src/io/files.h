// Whole files, read and written safely, and paths as UTF-8 on every platform.
#pragma once
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/failure.h"
#include "io/keys.h"

namespace io {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

std::filesystem::path ToPath(std::string_view utf8);

// With forward slashes.
std::string ToUtf8(const std::filesystem::path& path);

// Throws a Failure that begins with the file's name.
[[noreturn]] void FailIn(const std::filesystem::path& file, const std::string& cause);

// Its last part, in lower case.
std::string LowerName(const std::filesystem::path& path);

// In lower case, with its dot.
std::string Extension(const std::filesystem::path& path);

// Whether it lies within the assets folder. The answer is the same on every platform.
bool IsShipped(const FilePath& file);

// Where a file that a level names lies.
std::filesystem::path Resolve(const FilePath& file, const std::filesystem::path& assets);

// The regular files of a folder, in order of name; none if it cannot be listed.
std::vector<std::filesystem::path> FilesIn(const std::filesystem::path& folder);

// What a person meant by this path, whatever its letter case and its slashes, if it exists.
std::optional<std::filesystem::path> FindFile(const std::filesystem::path& path);

// Refuses all but an ordinary file: reading a device or a pipe may never end.
std::uintmax_t FileSize(const std::filesystem::path& file);

// The first `count` bytes, or fewer, by which to tell a file's kind.
std::string ReadStart(const std::filesystem::path& file, std::size_t count);

// All its bytes. A folder, or a file of more than `limit` bytes, is refused unread.
std::string ReadFile(const std::filesystem::path& file, std::size_t limit = 64 * megabyte);

// The file appears whole or not at all: a failure leaves an existing one as it was. An existing one
// keeps its permissions, and is refused if it is read-only.
void WriteFileAtomically(const std::filesystem::path& file, std::string_view bytes);

// Fails now as WriteFileAtomically would later, unless the disk fills up. It changes no file.
void CheckWritable(const std::filesystem::path& file);

// Whether two paths lead to one ordinary file, by any spelling or link, or would once it is made.
bool SameFile(const std::filesystem::path& one, const std::filesystem::path& other);

// The other computer that opening this file would reach, in lower case; empty for none. It goes by
// the path's spelling alone, and touches no file.
std::string HostOf(std::string path);

// Why the last operation on a stream failed, from errno.
std::string LastError();

}  // namespace io
