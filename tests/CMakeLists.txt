# core_tests: the assignments' tests, for students. They need only a compiler, GLM and Catch2.
# shader_tests: the one task that is GLSL, and so needs OpenGL too.
# unit_tests: everything else that runs with no display.
# window_tests: the renderer and the real window, on a virtual display.
if(NOT TARGET Catch2::Catch2WithMain)
  message(WARNING "Catch2 was not found, so no tests are built. ./run test installs it.")
  return()
endif()

# blindside_tests(NAME LIBRARY [OPTION of scripts/isolated.sh])
function(blindside_tests name library)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE ${library} Catch2::Catch2WithMain)
  target_compile_definitions(${name}_tests PRIVATE BLINDSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  if(NOT MSVC)
    # Assertions take far longer to optimise than to run.
    target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitizers>:-O0>)
  endif()
  if(UNIX AND NOT name STREQUAL core)
    set(isolated bash ${PROJECT_SOURCE_DIR}/scripts/isolated.sh ${ARGN})
  endif()
  add_test(NAME ${name} COMMAND ${isolated} $<TARGET_FILE:${name}_tests>
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  if(library STREQUAL app)
    target_link_libraries(${name}_tests PRIVATE nlohmann_json::nlohmann_json Blindside::stb
                                                Blindside::al_headers Blindside::sdl TIFF::TIFF)
    target_compile_definitions(${name}_tests PRIVATE BLINDSIDE_EXE="$<TARGET_FILE:blindside>")
    add_dependencies(${name}_tests blindside)
  endif()
endfunction()

blindside_tests(core game)
if(NOT MSVC)
  target_compile_options(core_tests PRIVATE -O0)  # students wait for this after every edit
endif()
# In the copy that has it, this includes a student's names, which other tests may use too.
set_source_files_properties(core/creature_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/shader AND NOT BLINDSIDE_GAME)
  set(OpenGL_GL_PREFERENCE GLVND)
  find_package(OpenGL QUIET)
  find_package(GLEW QUIET)
  find_package(GLUT QUIET)
endif()
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/shader AND TARGET GLUT::GLUT AND TARGET GLEW::GLEW)
  blindside_tests(shader base --display)
  target_link_libraries(shader_tests PRIVATE GLUT::GLUT GLEW::GLEW OpenGL::GL)
endif()

# A students' copy has no more.
if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/unit)
  return()
endif()
if(BLINDSIDE_GAME)
  blindside_tests(unit app)
  if(UNIX AND NOT APPLE)
    blindside_tests(window app --display)
    target_link_libraries(window_tests PRIVATE Xtst Xi X11)
    target_compile_definitions(window_tests PRIVATE CLASSIC_EXE="$<TARGET_FILE:classic>")
    add_executable(gamepad_driver gamepad_driver.cpp)
    target_link_libraries(gamepad_driver PRIVATE app Blindside::sdl)
    target_compile_definitions(window_tests PRIVATE GAMEPAD_DRIVER="$<TARGET_FILE:gamepad_driver>")
    add_dependencies(window_tests classic gamepad_driver)
    # Xlib's macros take common words.
    set_source_files_properties(window/xvfb_mouse.cpp window/x_window.cpp
                                PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endif()

if(BLINDSIDE_GAME)
  add_executable(replay_hash EXCLUDE_FROM_ALL replay_hash.cpp ${PROJECT_SOURCE_DIR}/src/app/match.cpp)
  target_link_libraries(replay_hash PRIVATE replay nlohmann_json::nlohmann_json)

  # scripts/fuzz.sh builds the fuzzer. This tells editors and clang-tidy how it compiles.
  add_library(fuzzer OBJECT EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
  target_include_directories(fuzzer PRIVATE .)
  target_link_libraries(fuzzer PRIVATE replay)

  # The same for the browser's platform file, which only Emscripten links.
  add_library(os_web OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/src/platform/os/os_web.cpp)
  target_link_libraries(os_web PRIVATE platform Blindside::stb)
endif()
if(BLINDSIDE_GAME AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
