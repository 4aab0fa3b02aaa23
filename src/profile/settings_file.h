// The settings, kept in settings.toml. Only what the player changes is written there.
#pragma once
#include "profile/settings.h"
#include "profile/stored_file.h"

namespace profile {

class SettingsFile {
 public:
  static constexpr const char* fileName = "settings.toml";

  SettingsFile(const std::filesystem::path& folder, const StoredFile::Report& report);

  // For an option of the command line, which holds for this run and is never saved.
  template <class T>
  void Override(T Settings::*setting, const T& now) {
    value.*setting = saved_.*setting = seen_.*setting = now;
  }

  // Cheap enough for every frame.
  void SaveIfChanged();

  Settings value;

 private:
  StoredFile file_;
  Settings saved_;
  Settings seen_;  // at the last attempt to save, which may have failed
};

}  // namespace profile
