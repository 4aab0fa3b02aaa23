#include "io/files.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "io/text.h"

namespace io {

namespace fs = std::filesystem;

namespace {

// Each of these gives the cause of its failure, or nothing.
std::string TryWriting(const fs::path& target, std::string_view bytes) {
  errno = 0;
  std::ofstream stream(target, std::ios::binary);
  stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  stream.close();
  return stream ? "" : errno == ENOENT ? "no such folder" : LastError();
}

// A stream cannot create a file with given permissions, so the draft lies in a folder that only its
// owner can enter until it has those of the file that it replaces.
// With no bytes it only tries whether it could.
std::string TryReplacing(const fs::path& target, std::optional<std::string_view> bytes) {
  std::error_code error, ignored;  // some file systems have no permissions
  const fs::file_status old = fs::status(target, ignored);
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
    return "it is read-only";
  const fs::path folder =
      target.parent_path() / (".blindside-" + std::to_string(std::random_device()()));
  if (!fs::create_directory(folder, error)) {
    if (error == std::errc::no_such_file_or_directory) return "no such folder";
    return error ? Lower(error.message()) : "its draft's name is taken";
  }
  fs::permissions(folder, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                  ignored);
  const fs::path draft = folder / "draft";
  const std::string cause = bytes ? TryWriting(draft, *bytes) : "";
  if (bytes && cause.empty()) {
    if (fs::exists(old)) fs::permissions(draft, old.permissions() & fs::perms::all, ignored);
    fs::rename(draft, target, error);
  }
  fs::remove_all(folder, ignored);
  return error ? Lower(error.message()) : cause;
}

void WriteOrTry(const fs::path& file, std::optional<std::string_view> bytes) {
  std::error_code error;
  std::string cause;
  if (fs::is_directory(file, error)) {
    cause = "it is a folder";
  } else if (fs::is_other(file, error)) {
    if (bytes) cause = TryWriting(file, *bytes);  // a device or a pipe must not be replaced
  } else {
    const fs::path linked = fs::canonical(file, error);
    cause = TryReplacing(error ? file : linked, bytes);
  }
  if (!cause.empty()) FailIn(file, "cannot be written: " + cause);
}

}  // namespace

void FailIn(const fs::path& file, const std::string& cause) {
  throw Failure(ToUtf8(file) + ": " + cause);
}

std::string LastError() {
  return errno == 0 ? "input or output error" : Lower(std::generic_category().message(errno));
}

fs::path ToPath(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string ToUtf8(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string LowerName(const fs::path& path) { return Lower(ToUtf8(path.filename())); }

std::string Extension(const fs::path& path) { return Lower(ToUtf8(path.extension())); }

bool IsShipped(const FilePath& file) {
  const std::string& text = file.text;
  return !text.starts_with('/') && text.find_first_of(":\\") == std::string::npos &&
         text.find("..") == std::string::npos;
}

fs::path Resolve(const FilePath& file, const fs::path& assets) {
  return assets / ToPath(file.text);  // an absolute path replaces what stands before it
}

std::vector<fs::path> FilesIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, error)) {
    if (entry.is_regular_file(error)) files.push_back(folder / entry.path().filename());
  }
  std::ranges::sort(files);
  return files;
}

std::optional<fs::path> FindFile(const fs::path& path) {
  std::error_code error;
  std::string text = ToUtf8(path);
  if (text.empty() || text.find('\0') != std::string::npos) return std::nullopt;
  if (fs::exists(path, error)) return path;
  std::ranges::replace(text, '\\', '/');

  fs::path found;
  for (const fs::path& part : ToPath(text)) {
    fs::path name = part;
    if (!fs::exists(found / part, error)) {
      name.clear();
      for (const auto& entry : fs::directory_iterator(found.empty() ? "." : found, error)) {
        const fs::path other = entry.path().filename();
        const bool alike = Lower(ToUtf8(other)) == Lower(ToUtf8(part));
        if (alike && (name.empty() || other < name)) name = other;
      }
      if (name.empty()) return std::nullopt;
    }
    found /= name;
  }
  return found;
}

std::uintmax_t FileSize(const fs::path& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found) FailIn(file, "no such file");
  if (error) FailIn(file, "cannot be read: " + Lower(error.message()));
  if (fs::is_directory(status)) FailIn(file, "is a folder, not a file");
  if (!fs::is_regular_file(status)) FailIn(file, "is not an ordinary file");
  return fs::file_size(file, error);
}

std::string ReadStart(const fs::path& file, std::size_t count) {
  const std::uintmax_t size = std::min<std::uintmax_t>(FileSize(file), count);
  std::string bytes(static_cast<std::size_t>(size), '\0');
  errno = 0;
  std::ifstream stream(file, std::ios::binary);
  stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  if (!stream) FailIn(file, "cannot be read: " + LastError());
  return bytes;
}

std::string ReadFile(const fs::path& file, std::size_t limit) {
  if (const std::uintmax_t size = FileSize(file); size > limit) {
    FailIn(file, "is too large: " + std::to_string((size - 1) / megabyte + 1) +
                     " MB, and the limit is " + std::to_string(limit / megabyte) + " MB");
  }
  return ReadStart(file, limit);
}

void WriteFileAtomically(const fs::path& file, std::string_view bytes) { WriteOrTry(file, bytes); }

void CheckWritable(const fs::path& file) { WriteOrTry(file, std::nullopt); }

bool SameFile(const fs::path& one, const fs::path& other) {
  std::error_code error;
  if (fs::exists(one, error)) {
    return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
  }
  const auto place = [&](const fs::path& file) {
    return fs::weakly_canonical(fs::absolute(file, error), error);
  };
  return !one.empty() && !place(one).empty() && place(one) == place(other);
}

std::string HostOf(std::string path) {
  std::ranges::replace(path, '\\', '/');
  path = Lower(path);
  // Windows: //host/share, and the same through a device path, such as //?/UNC/host/share.
  const bool device =
      path.starts_with("//?/") || path.starts_with("//./") || path.starts_with("/?\?/");
  if (device && path.size() > 5 && path[5] == ':' && path.find("..") == std::string::npos)
    return "";
  if (device && path.substr(4).starts_with("unc/") && path.find("..") == std::string::npos) {
    return HostOf('/' + path.substr(7));
  }
  if (device) return path;  // any other device may lead anywhere
  const auto nameAt = [&](std::size_t at) {
    at = std::min(path.find_first_not_of('/', at), path.size());
    return path.substr(at, path.find('/', at) - at);
  };
  if (path.starts_with("//")) return nameAt(2);

  // Unix: the folders in which an automounter makes any host appear that is asked for.
  fs::path walked;
  for (const fs::path& part : ToPath(path)) {
    const std::string folder = ToUtf8(walked), name = ToUtf8(part);
    const bool automounted =
        folder == "/net" || folder == "/afs" || folder == "/smb" || folder == "/network/servers";
    if (automounted && name != "." && name != "..") {
      const std::string normal = ToUtf8(ToPath(path).lexically_normal());
      return normal.starts_with(ToUtf8(walked / part / "")) ? name : path;
    }
    walked = (walked / part).lexically_normal();
    if (!walked.has_filename()) walked = walked.parent_path();
  }
  return "";
}

}  // namespace io
