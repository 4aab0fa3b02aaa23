# The libraries of a cross-build, from the folder that scripts/cross_libraries.sh fills.
enable_language(C)
set(from ${BLINDSIDE_CROSS_LIBRARIES})

foreach(name glm::glm tomlplusplus::tomlplusplus CLI11::CLI11 nlohmann_json::nlohmann_json
             Blindside::al_headers Blindside::utfcpp)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${from}/include)
endforeach()
set(Stb_INCLUDE_DIR ${from}/include/stb)
include(cmake/stb.cmake)
set(TINYGLTF_HEADERS ${from}/include)
include(cmake/tinygltf.cmake)

# cross_library(NAME ALIAS SOURCES globs... INCLUDES folders... DEFINITIONS names...)
function(cross_library name alias)
  cmake_parse_arguments(arg "" "" "SOURCES;INCLUDES;DEFINITIONS" ${ARGN})
  list(TRANSFORM arg_SOURCES PREPEND ${from}/${name}/)
  list(TRANSFORM arg_INCLUDES PREPEND ${from}/${name}/)
  file(GLOB sources ${arg_SOURCES})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  add_library(${alias} ALIAS ${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${arg_INCLUDES})
  target_compile_definitions(${name} PUBLIC ${arg_DEFINITIONS})
  target_compile_options(${name} PRIVATE -O1 -w)  # none of them is on a hot path
endfunction()

cross_library(imgui Blindside::imgui SOURCES imgui*.cpp backends/imgui_impl_opengl3.cpp
              INCLUDES . backends)

cross_library(zlib ZLIB::ZLIB SOURCES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c INCLUDES .)

# libtiff gets its own codecs and Deflate. It finds zlib through these two variables.
set(ZLIB_INCLUDE_DIR ${from}/zlib)
set(ZLIB_LIBRARY zlib)
foreach(part tiff-tools tiff-tests tiff-contrib tiff-docs tiff-opengl cxx sphinx ld-version-script
             pixarlog logluv libdeflate jpeg old-jpeg jbig lerc lzma zstd webp)
  set(${part} OFF CACHE BOOL "")
endforeach()
function(add_libtiff)
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_MESSAGE_LOG_LEVEL ERROR)
  add_subdirectory(${from}/tiff tiff EXCLUDE_FROM_ALL)
  target_compile_options(tiff PRIVATE -Os -w -Wno-error)
endfunction()
add_libtiff()

if(EMSCRIPTEN)
  # The browser has OpenGL ES, and the page does the work of the others.
  foreach(name OpenGL::GL GLEW::GLEW GLUT::GLUT Blindside::sdl Threads::Threads)
    add_library(${name} INTERFACE IMPORTED)
  endforeach()
  target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3)
else()
  include(cmake/windows_libraries.cmake)
endif()
