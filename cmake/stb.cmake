# Debian ships stb as a library. Elsewhere it is only headers, in Stb_INCLUDE_DIR, compiled here.
file(CONFIGURE OUTPUT stb.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
]])
add_library(stb STATIC ${PROJECT_BINARY_DIR}/stb.cpp)
target_include_directories(stb SYSTEM PUBLIC ${Stb_INCLUDE_DIR})
add_library(Blindside::stb ALIAS stb)
