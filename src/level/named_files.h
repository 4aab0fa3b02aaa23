// The files that a level names. A test holds their list to the schema, so that no key is missed.
#pragma once
#include <filesystem>
#include <functional>

#include "io/feedback.h"
#include "level/definition.h"

namespace level {

// `key` is the last part of the key's name, such as "model" or "clouds".
void ForEachNamedFile(Definition& level,
                      const std::function<void(std::string_view key, io::FilePath& file)>& visit);

// Adds them to its `inputs`, with the files that its models read. To learn those it loads each of
// the user's models, so a bad one is refused, and a plain one explained, before anything is drawn.
void ListInputs(Definition& level, const std::filesystem::path& assets,
                const io::Feedback& feedback = {});

}  // namespace level
