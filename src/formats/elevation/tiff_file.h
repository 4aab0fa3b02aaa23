// A TIFF in memory, opened with libtiff: its tags, and its samples a row at a time.
#pragma once
#include <tiffio.h>

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "formats/bytes.h"

namespace formats {

class TiffFile {
 public:
  explicit TiffFile(const Bytes& bytes);
  TiffFile(const TiffFile&) = delete;

  TIFF* Handle() const { return tiff_.get(); }

  // Turns to the first image of this FILETYPE, which is 0 for the main one, if there is any.
  bool Find(std::uint32_t fileType);

  // A tag of one number, whose type must be T.
  template <class T = std::uint16_t>
  T Tag(std::uint32_t tag, T usual = 0) const {
    TIFFGetField(Handle(), tag, &usual);
    return usual;
  }

  // A tag that libtiff may or may not know. It is empty if it is missing, or of another type.
  template <class T>
  std::span<const T> List(std::uint32_t tag, TIFFDataType type) const {
    const TIFFField* field = TIFFFindField(Handle(), tag, type);
    if (field == nullptr) return {};
    const T* items = nullptr;
    std::uint32_t count = 0;
    if (TIFFFieldPassCount(field) != 0) {
      static_assert(std::endian::native == std::endian::little);  // the count may have 16 bits
      TIFFGetField(Handle(), tag, &count, &items);
    } else if (type == TIFF_ASCII && TIFFGetField(Handle(), tag, &items) != 0) {
      count =
          static_cast<std::uint32_t>(std::string_view(reinterpret_cast<const char*>(items)).size());
    }
    return {items, count};
  }

  // Gives `put` each run of one band's samples, with the number of its first pixel and the band's
  // place in `bands`. The parts that a sparse file leaves out are not given.
  using Put = std::function<void(std::size_t pixel, std::size_t band, std::span<const float> run)>;
  void Read(const std::vector<int>& bands, const Put& put);

  [[noreturn]] void Refuse(const std::string& what) const;

 private:
  [[noreturn]] void FailDamaged() const;
  void CheckCoding() const;

  const Bytes& bytes_;
  std::uint64_t at_ = 0;
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

}  // namespace formats
