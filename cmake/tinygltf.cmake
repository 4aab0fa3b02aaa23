# Debian ships tinygltf as a library. Elsewhere it is only a header, in TINYGLTF_HEADERS, compiled here.
file(CONFIGURE OUTPUT tinygltf.cpp CONTENT [[
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
]])
add_library(tinygltf STATIC ${PROJECT_BINARY_DIR}/tinygltf.cpp)
target_include_directories(tinygltf SYSTEM PUBLIC ${TINYGLTF_HEADERS})
target_link_libraries(tinygltf PRIVATE Blindside::stb nlohmann_json::nlohmann_json)
target_compile_options(tinygltf PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1 -w>)
add_library(Blindside::tinygltf ALIAS tinygltf)
