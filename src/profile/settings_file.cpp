#include "profile/settings_file.h"

#include <set>

#include "formats/documents/key_reader.h"
#include "formats/documents/key_writer.h"
#include "io/text.h"
#include "profile/fixed_keys.h"

namespace profile {

namespace {

// By value, so that an entry that is refused half way changes nothing.
Settings WithEntry(Settings settings, const formats::TomlDocument::Entry& entry) {
  formats::ReadKeys(entry.AsTable(), settings);
  for (const Bindings* device : {&settings.bindings, &settings.gamepad}) {
    for (const std::vector<std::string>& names : device->keys) {
      for (const std::string& name : names) {
        const std::optional<platform::Key> key = platform::KeyNamed(name);
        if (!key) entry.value.Fail(io::Quoted(name) + " is not the name of a key");
        if (!Bindable(*key)) entry.value.Fail(io::Quoted(name) + " has a fixed meaning");
      }
    }
  }
  return settings;
}

// Both trees come from one struct, so they have the same keys in the same order.
void FindChanges(const formats::Node& before, const formats::Node& now, formats::KeyPath& path,
                 StoredFile::Changes& changes) {
  if (now.type != formats::Node::Type::Table) {
    if (formats::ToJson(before) != formats::ToJson(now)) changes[path] = now;
    return;
  }
  for (std::size_t i = 0; i < now.items.size(); ++i) {
    path.push_back(now.items[i].key);
    FindChanges(before.items[i], now.items[i], path, changes);
    path.pop_back();
  }
}

// A file may be older than these controls, and have given their default keys to others.
void YieldDefaultKeys(Bindings& bindings, const std::set<formats::KeyPath>& given) {
  for (const Control control : {Control::Scatter, Control::TurnRound}) {
    const int index = static_cast<int>(control);
    if (given.contains({"keys", std::string(Bindings::names[index])})) continue;
    for (int other = 0; other < controlCount; ++other) {
      if (other == index) continue;
      for (const std::string& taken : bindings.keys[other]) {
        std::erase_if(bindings.keys[index], [&](const std::string& name) {
          return platform::KeyNamed(name) == platform::KeyNamed(taken);
        });
      }
    }
  }
}

}  // namespace

SettingsFile::SettingsFile(const std::filesystem::path& folder, const StoredFile::Report& report)
    : file_(folder, fileName, report) {
  std::set<formats::KeyPath> given;
  file_.Load([&](const formats::TomlDocument::Entry& entry) {
    value = WithEntry(value, entry);
    if (given.insert(entry.path).second) return;
    report(
        entry.value.Message(io::Quoted(entry.path.back()) + " is given twice; this line counts"));
  });
  YieldDefaultKeys(value.bindings, given);
  saved_ = seen_ = value;
}

void SettingsFile::SaveIfChanged() {
  if (value == seen_) return;
  seen_ = value;
  StoredFile::Changes changes;
  formats::KeyPath path;
  FindChanges(formats::WriteKeys(saved_), formats::WriteKeys(value), path, changes);
  const auto check = [](const formats::TomlDocument::Entry& entry) { WithEntry({}, entry); };
  if (file_.Update(check, [&] { return changes; })) saved_ = value;
}

}  // namespace profile
