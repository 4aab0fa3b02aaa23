// A glTF or GLB file as tinygltf parses it, and checked access to its data.
#pragma once
#include <tiny_gltf.h>

#include <filesystem>
#include <string>
#include <vector>

#include "formats/bytes.h"
#include "io/files.h"
#include "media/image.h"

namespace formats {

// tinygltf is shown neither buffers nor images: it would follow any path, and trust any size.
class GltfDocument {
 public:
  GltfDocument(std::string_view bytes, std::filesystem::path modelFile);

  [[noreturn]] void Fail(const std::string& cause) const { io::FailIn(file, cause); }
  [[noreturn]] void Damaged(const std::string& cause) const;
  [[noreturn]] void Lacks(const std::string& extension) const;

  // An item that the file names by its number.
  template <class T>
  const T& At(const std::vector<T>& items, int index, const std::string& what) const {
    if (index < 0 || index >= std::ssize(items))
      Damaged("there is no " + what + ' ' + std::to_string(index));
    return items[index];
  }

  // An accessor's values, `width` to an element. With a `count`, it must have that many elements.
  std::vector<float> Values(int accessor, int width, std::int64_t count = -1);

  // Counts numbers before they are made, for a small file can claim many, or use a few many times.
  void Spend(std::int64_t numbers);

  // `from` becomes the file that holds it.
  media::Image Picture(int image, std::filesystem::path& from);

  struct ImageSource {
    std::string uri;
    int view;
  };

  std::filesystem::path file;
  tinygltf::Model tree;
  std::vector<ImageSource> images;
  std::vector<std::filesystem::path> sources;  // the other files that have been read

 private:
  std::string Fetch(const std::string& uri);
  std::string_view View(int index) const;
  std::vector<float> Unpack(int view, std::uint64_t offset, std::int64_t count, int width, int type,
                            bool normalised) const;

  std::vector<std::string> buffers_;
  std::int64_t spent_ = 0;
};

}  // namespace formats
