# The classic program: beside the full game, or with BLINDSIDE_CLASSIC_ONLY on its own.
file(GLOB sources CONFIGURE_DEPENDS src/classic/*.cpp src/classic/*.h)
add_executable(classic ${sources})
set_target_properties(classic PROPERTIES UNITY_BUILD OFF)  # an edit need not compile stb_image again

if(BLINDSIDE_CLASSIC_ONLY)
  set(OpenGL_GL_PREFERENCE GLVND)
  find_package(OpenGL REQUIRED)
  find_package(GLEW REQUIRED)
  find_package(GLUT REQUIRED)
  find_package(glm CONFIG REQUIRED)

  # The core as one unit, and the libraries' headers compiled once, keep the wait after an edit short.
  file(GLOB sources CONFIGURE_DEPENDS src/base/*.cpp src/engine/*.cpp src/game/*.cpp)
  add_library(game STATIC ${sources})
  set_target_properties(game PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(game PUBLIC src)
  target_link_libraries(game PUBLIC glm::glm)
  set(headers <algorithm> <any> <functional> <map> <memory> <span> <variant> <glm/glm.hpp>)
  target_precompile_headers(game PRIVATE ${headers})
  target_precompile_headers(classic PRIVATE ${headers} <filesystem> <fstream> <iostream> <GL/glew.h>)
  if(NOT MSVC)
    set(CMAKE_CXX_FLAGS_RELEASE -O1)
    target_compile_options(game PRIVATE -Og)  # a tick of this game takes microseconds
  endif()
  if(CLASSIC_FOLDER)
    set_target_properties(classic PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CLASSIC_FOLDER}>)
  endif()
endif()

find_path(Stb_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(classic SYSTEM PRIVATE ${Stb_INCLUDE_DIR})
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)  # g++ 14 warns of stb_image's code, though it is a system header
  set_source_files_properties(src/classic/stb_image.cpp PROPERTIES COMPILE_OPTIONS -Wno-maybe-uninitialized)
endif()
target_link_libraries(classic PRIVATE game GLUT::GLUT GLEW::GLEW OpenGL::GL)

# Beside the full game, from where it finds the same assets. The game can be installed without it.
if(WIN32)
  if(NOT BLINDSIDE_CLASSIC_ONLY)
    # The game's icon, and its manifest, which makes paths UTF-8.
    target_sources(classic PRIVATE ${PROJECT_BINARY_DIR}/blindside.rc)
    target_link_options(classic PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
  endif()
  install(TARGETS classic DESTINATION . OPTIONAL)
elseif(APPLE)
  install(TARGETS classic DESTINATION Blindside.app/Contents/MacOS OPTIONAL)
else()
  install(PROGRAMS $<TARGET_FILE:classic> DESTINATION bin RENAME blindside-classic OPTIONAL)
endif()
