cmake_minimum_required(VERSION 3.21)
# Without this a build runs only on the macOS that made it. vcpkg's builds read the environment.
if(CMAKE_HOST_APPLE)
  set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The oldest macOS that the game runs on")
  set(ENV{MACOSX_DEPLOYMENT_TARGET} ${CMAKE_OSX_DEPLOYMENT_TARGET})
endif()
# For the classic program alone, vcpkg installs its short list of libraries.
if(BLINDSIDE_CLASSIC_ONLY)
  set(VCPKG_MANIFEST_DIR ${CMAKE_CURRENT_SOURCE_DIR}/cmake/classic CACHE PATH "Holds vcpkg.json")
endif()
project(Blindside VERSION 1.0.0 LANGUAGES CXX)

option(BLINDSIDE_GAME "Build the game; off leaves the simulation and its tests" ON)
option(BLINDSIDE_CLASSIC_ONLY "Build the classic program and nothing else" OFF)
option(BLINDSIDE_TESTS "Build the tests" ON)
option(BLINDSIDE_WERROR "Treat warnings as errors, as CI does" OFF)
if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/app)
  set(BLINDSIDE_GAME OFF)  # most students' copies have the classic program alone
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# A fused multiply-add rounds differently, and a replay must give the same bits everywhere.
if(MSVC)
  add_compile_options(/W4 /fp:precise /utf-8 /permissive- /Zc:preprocessor /bigobj)
else()
  add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  add_compile_options($<$<BOOL:${BLINDSIDE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # it sees an overlap in every "text" + std::string
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
elseif(APPLE)
  add_compile_definitions(GL_SILENCE_DEPRECATION)
elseif(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
endif()

# The expression keeps Visual Studio from adding a folder for each configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

if(BLINDSIDE_CLASSIC_ONLY)
  include(cmake/classic.cmake)
  return()
endif()

if(BLINDSIDE_CROSS_LIBRARIES)
  include(cmake/cross_libraries.cmake)
else()
  include(cmake/libraries.cmake)
endif()
include(cmake/layers.cmake)

if(EMSCRIPTEN)
  include(cmake/web.cmake)
  return()
endif()
if(BLINDSIDE_GAME)
  if(EXISTS ${PROJECT_SOURCE_DIR}/assets/forge)  # students get none
    add_subdirectory(assets/forge EXCLUDE_FROM_ALL)
  endif()
  include(cmake/classic.cmake)
  include(cmake/install.cmake)
endif()
if(BLINDSIDE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
