// What `inspect` says of a model and of a height map.
#pragma once
#include <filesystem>
#include <string_view>

#include "formats/documents/key_writer.h"
#include "io/feedback.h"

namespace app {

inline const formats::Node nullNode{.type = formats::Node::Type::Null};

// `start` is the file's first bytes.
bool LooksLikeModel(const std::filesystem::path& file, std::string_view start);

void DescribeModel(formats::KeyWriter& fact, const std::filesystem::path& file,
                   const io::Feedback& feedback);
void DescribeImage(formats::KeyWriter& fact, const std::filesystem::path& file,
                   const io::Feedback& feedback);

}  // namespace app
