# Finds the libraries, whether they are the system's or vcpkg's. The simulation needs GLM alone.
find_package(glm CONFIG REQUIRED)
if(BLINDSIDE_TESTS)
  find_package(Catch2 CONFIG QUIET)
endif()
if(NOT BLINDSIDE_GAME)
  return()
endif()

set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(GLEW REQUIRED)
if(APPLE)
  # CMake's search may come up with Homebrew's freeglut, which needs an X server.
  add_library(GLUT::GLUT INTERFACE IMPORTED)
  target_link_libraries(GLUT::GLUT INTERFACE "-framework GLUT")
else()
  find_package(GLUT REQUIRED)
endif()
find_package(tomlplusplus CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Threads REQUIRED)

# For gamepads alone. It is a static library in some of vcpkg's builds.
find_package(SDL2 CONFIG REQUIRED)
add_library(Blindside::sdl INTERFACE IMPORTED)
target_link_libraries(Blindside::sdl INTERFACE $<IF:$<TARGET_EXISTS:SDL2::SDL2>,SDL2::SDL2,SDL2::SDL2-static>)

# Each version of utfcpp gives its CMake target another name.
find_path(UTFCPP_HEADERS utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(Blindside::utfcpp INTERFACE IMPORTED)
target_include_directories(Blindside::utfcpp INTERFACE ${UTFCPP_HEADERS})

# OpenAL is loaded at run time, so the build needs only its headers. Without them it is silent.
find_path(OPENAL_HEADERS alext.h PATH_SUFFIXES AL)
add_library(Blindside::al_headers INTERFACE IMPORTED)
if(OPENAL_HEADERS)
  target_include_directories(Blindside::al_headers INTERFACE ${OPENAL_HEADERS})
endif()
# Outside Windows vcpkg builds static libraries, which cannot be loaded.
if(VCPKG_TOOLCHAIN AND NOT WIN32)
  find_package(OpenAL CONFIG REQUIRED)
endif()

if(VCPKG_TOOLCHAIN)
  find_package(imgui CONFIG REQUIRED)
  add_library(Blindside::imgui ALIAS imgui::imgui)
  find_package(Stb REQUIRED)
  include(cmake/stb.cmake)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
  pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
  add_library(Blindside::stb ALIAS PkgConfig::STB)
  add_library(Blindside::imgui ALIAS PkgConfig::IMGUI)
  find_path(IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${IMGUI_INCLUDE_DIRS} PATH_SUFFIXES backends
            REQUIRED)
  target_include_directories(PkgConfig::IMGUI INTERFACE ${IMGUI_BACKENDS})
endif()
