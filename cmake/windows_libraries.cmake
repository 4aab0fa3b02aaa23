# The libraries that only the cross-build for Windows has. cross_libraries.cmake includes this.
find_package(Threads REQUIRED)
target_include_directories(Blindside::al_headers INTERFACE ${from}/include/AL)
add_library(OpenGL::GL INTERFACE IMPORTED)
target_link_libraries(OpenGL::GL INTERFACE opengl32)

cross_library(glew GLEW::GLEW SOURCES src/glew.c INCLUDES include DEFINITIONS GLEW_STATIC)
target_link_libraries(glew PUBLIC OpenGL::GL)

cross_library(freeglut GLUT::GLUT SOURCES src/*.c src/mswin/*.c src/util/*.c INCLUDES include
              DEFINITIONS FREEGLUT_STATIC)
set(VERSION_MAJOR 3)
set(VERSION_MINOR 0)
set(VERSION_PATCH 0)
configure_file(${from}/freeglut/src/fg_version.h.in freeglut/fg_version.h)
target_include_directories(freeglut PRIVATE ${from}/freeglut/src ${PROJECT_BINARY_DIR}/freeglut)
target_compile_definitions(freeglut PRIVATE FREEGLUT_PRINT_ERRORS NEED_XPARSEGEOMETRY_IMPL
                                            _WIN32_WINNT=0x0601)
target_link_libraries(freeglut PUBLIC OpenGL::GL gdi32 winmm)

# Of SDL only the gamepads are wanted. Its Windows joystick drivers need its hidden helper window.
foreach(part AUDIO RENDER POWER SENSOR LOCALE MISC FILESYSTEM OPENGL OPENGLES VULKAN SHARED TEST
             DISKAUDIO DUMMYAUDIO OFFSCREEN WASAPI RENDER_D3D)
  set(SDL_${part} OFF CACHE BOOL "")
endforeach()
set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
add_subdirectory(${from}/libsdl2 sdl EXCLUDE_FROM_ALL)
set_target_properties(SDL2-static PROPERTIES UNITY_BUILD OFF)
target_compile_options(SDL2-static PRIVATE -O0 -w -Wno-error)
get_target_property(sdl_headers SDL2-static INTERFACE_INCLUDE_DIRECTORIES)
set_target_properties(SDL2-static PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${sdl_headers}")
add_library(Blindside::sdl ALIAS SDL2-static)

if(BLINDSIDE_TESTS)
  set(CATCH_BUILD_STATIC_LIBRARY ON CACHE BOOL "Catch2 v2's main, compiled once")
  add_subdirectory(${from}/catch2 catch2 EXCLUDE_FROM_ALL)
  target_compile_options(Catch2WithMain PRIVATE -O0 -w)
  get_target_property(catch_headers Catch2 INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(Catch2 PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${catch_headers}")
endif()
