// Bytes to text and back. Text is UTF-8, or UTF-16 after a byte-order mark; nothing is guessed.
#pragma once
#include <string>
#include <string_view>

namespace io {

// A file's text as UTF-8, without its mark. Anything else is a Failure that names the line.
std::string DecodeText(std::string_view bytes, const std::string& name);

// The same for bytes that may be cut short, or no text at all: the result may not be valid UTF-8.
std::string DecodeUnchecked(std::string_view bytes);

// The reverse, in the encoding and with the mark of `original`.
std::string EncodeLike(std::string_view original, std::string_view text, const std::string& name);

// Where the first byte lies that is not UTF-8, or npos.
std::size_t FindInvalidUtf8(std::string_view bytes);

// For a name in no known encoding, such as a file's: U+FFFD stands for what is not UTF-8.
std::string ValidUtf8(std::string_view bytes);

}  // namespace io
