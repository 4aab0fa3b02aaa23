// A folder for one test's files, gone when the test ends; and a way to read a Failure's message.
#pragma once
#include <filesystem>
#include <random>
#include <string>

#include "io/failure.h"
#include "io/files.h"
#include "namespaces.h"

class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(folder); }
  Scratch(const Scratch&) = delete;
  ~Scratch() {
    std::error_code error;
    std::filesystem::remove_all(folder, error);
  }

  std::filesystem::path Write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = folder / ToPath(name);
    std::filesystem::create_directories(file.parent_path());
    WriteFileAtomically(file, bytes);
    return file;
  }

  const std::filesystem::path folder =
      std::filesystem::canonical(std::filesystem::temp_directory_path()) /
      ("blindside-" + std::to_string(std::random_device()()));
};

inline std::filesystem::path SourceFolder() { return ToPath(BLINDSIDE_SOURCE_DIR); }

// The message of the Failure that `action` throws.
std::string FailureOf(auto action) {
  try {
    action();
  } catch (const Failure& failure) {
    return failure.what();
  }
  return "nothing failed";
}

// Checks that the expression throws a Failure whose message holds this text.
#define CHECK_FAILS(expression, text)                                       \
  do {                                                                      \
    const std::string failureText = FailureOf([&] { (void)(expression); }); \
    INFO("expected \"" << (text) << "\" in: " << failureText);              \
    CHECK(failureText.find(text) != std::string::npos);                     \
  } while (false)
