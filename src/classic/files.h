// Reading files. The program cannot do without any of them, so a bad one ends it.
#pragma once
#include <stb_image.h>

#include <fstream>
#include <iostream>
#include <vector>

inline void Require(bool good, const std::string& what, const std::string& otherwise) {
  if (good) return;
  std::cerr << what << ": " << otherwise << '\n';
  std::exit(1);
}

inline std::string LoadBytes(const std::string& file) {
  std::ifstream in(file, std::ios::binary);
  Require(in.peek() != EOF, file, "the file is missing or empty");
  return {std::istreambuf_iterator<char>(in), {}};
}

struct Png {
  Png(const std::string& file, int channels) {
    stbi_us* read = stbi_load_16(file.c_str(), &width, &height, nullptr, channels);
    Require(read != nullptr && width > 1 && height > 1, file, "the picture is missing or damaged");
    samples.assign(read, read + width * height * channels);
    stbi_image_free(read);
  }

  int width = 0, height = 0;
  std::vector<std::uint16_t> samples;  // row by row from the top; white is 65535
};
