# Writes the text of source files into a C++ file, from which the lecture mode shows them.
# cmake -DROOT=folder -DFILES=a.cpp,b.h -DOUTPUT=file.cpp -P embed_sources.cmake
string(REPLACE "," ";" files "${FILES}")
set(number 0)
foreach(file IN LISTS files)
  math(EXPR number "${number} + 1")
  # As bytes, because MSVC limits the length of a string literal.
  file(READ "${ROOT}/${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(REPLACE "0x0a," "0x0a,\n" bytes "${bytes}")
  string(APPEND texts "static const unsigned char text${number}[] = {${bytes}0};\n")
  string(APPEND table "    {\"${file}\", reinterpret_cast<const char*>(text${number})},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"lecture/source_book.h\"\n${texts}
std::span<const lecture::SourceFile> lecture::EmbeddedSources() {
  static const SourceFile files[] = {\n${table}  };
  return files;
}\n")
