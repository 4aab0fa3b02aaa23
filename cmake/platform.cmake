# Each operating system's own files and libraries.
if(EMSCRIPTEN)
  set(systems web)
  target_link_libraries(platform PRIVATE Blindside::stb)
  set_source_files_properties(src/platform/window.cpp src/platform/gamepads.cpp
                              PROPERTIES HEADER_FILE_ONLY ON)  # os_web.cpp stands in for both
elseif(WIN32)
  set(systems windows win32 freeglut)
  target_link_libraries(platform PRIVATE comctl32 ole32 shell32 uuid)
elseif(APPLE)
  set(systems macos posix cocoa)
  target_link_libraries(platform PRIVATE "-framework Carbon" "-framework AppKit" objc)
else()
  set(systems linux posix x11 freeglut)
  find_package(X11 REQUIRED)
  target_link_libraries(platform PRIVATE X11::X11 X11::Xi ${CMAKE_DL_LIBS})
endif()
if(VCPKG_TOOLCHAIN AND NOT WIN32)
  target_link_libraries(platform PRIVATE OpenAL::OpenAL Blindside::al_headers)
  target_compile_definitions(platform PRIVATE BLINDSIDE_LINK_OPENAL)
endif()
list(TRANSFORM systems REPLACE ".+" "src/platform/os/os_\\0.cpp")
target_sources(platform PRIVATE ${systems})
# The systems' headers define common words as macros, which must not reach other files.
set_source_files_properties(${systems} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# AssetsFolder() follows this note from a build folder to the sources.
file(REAL_PATH ${PROJECT_BINARY_DIR} binary_folder)
file(REAL_PATH ${PROJECT_SOURCE_DIR} source_folder)
file(RELATIVE_PATH way_to_sources ${binary_folder} ${source_folder})
file(WRITE ${PROJECT_BINARY_DIR}/source_folder.txt "${way_to_sources}\n")
