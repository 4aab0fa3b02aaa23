# One library for each folder of src/. A folder may include the folders that it links, directly or
# not, and nothing else: tests/unit/layers_test.cpp reads this file and holds the sources to it.

# blindside_layer(NAME [PUBLIC libraries...] [PRIVATE libraries...] [HEADERS files...])
# HEADERS are plain data of another folder, which this one includes without linking that folder.
function(blindside_layer name)
  cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE;HEADERS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp src/${name}/*.h)
  list(FILTER sources EXCLUDE REGEX "/(main|os_[a-z0-9]+)\\.cpp$")
  set(code ${sources})
  list(FILTER code INCLUDE REGEX "\\.cpp$")
  if(code)
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)  # the whole folder
    target_include_directories(${name} PUBLIC src)
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  else()
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${arg_PUBLIC})
  endif()
endfunction()

blindside_layer(base PUBLIC glm::glm)
blindside_layer(engine PUBLIC base)
if(NOT MSVC)
  target_compile_options(engine PRIVATE $<$<CONFIG:Release>:-O3>)  # rays gain much from it
endif()
blindside_layer(game PUBLIC engine)
blindside_layer(campaign PUBLIC game)
if(NOT BLINDSIDE_GAME)
  return()
endif()

blindside_layer(io PRIVATE Blindside::utfcpp)
blindside_layer(media PUBLIC base io HEADERS engine/keyframes.h)
blindside_layer(formats PUBLIC media
                PRIVATE Blindside::stb Blindside::tinygltf TIFF::TIFF ZLIB::ZLIB
                        tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)
blindside_layer(level PUBLIC formats campaign)
blindside_layer(replay PUBLIC level PRIVATE nlohmann_json::nlohmann_json)

blindside_layer(platform PUBLIC base io PRIVATE GLUT::GLUT GLEW::GLEW OpenGL::GL Blindside::sdl)
include(cmake/platform.cmake)

blindside_layer(render PUBLIC media campaign platform GLEW::GLEW OpenGL::GL Threads::Threads)

blindside_layer(audio PUBLIC media campaign platform Blindside::al_headers)

blindside_layer(profile PUBLIC formats campaign platform HEADERS render/quality.h)

blindside_layer(ui PUBLIC render Blindside::imgui
                HEADERS profile/settings.h profile/fixed_keys.h profile/best_scores.h profile/run.h)

blindside_layer(lecture PUBLIC ui replay PRIVATE Blindside::stb
                HEADERS classic/hud.h classic/gl_canvas.h classic/camera.h classic/gpu.h classic/md2.h
                        classic/mesh.h classic/files.h)
# The source that a lecture can show.
file(GLOB_RECURSE shown CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/base/* src/engine/* src/game/*
     src/campaign/* src/render/*.cpp src/platform/window.cpp src/classic/*
     src/lecture/lessons/overlay_curves.cpp src/lecture/lessons/overlay_bones.cpp)
list(FILTER shown INCLUDE REGEX "/[a-z0-9_]+\\.(cpp|h)$")
list(JOIN shown "," shown_list)
add_custom_command(OUTPUT embedded_sources.cpp DEPENDS ${shown} cmake/embed_sources.cmake VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFILES=${shown_list}
                           -DOUTPUT=embedded_sources.cpp
                           -P ${PROJECT_SOURCE_DIR}/cmake/embed_sources.cmake)
add_custom_target(embedded_sources DEPENDS embedded_sources.cpp)  # clang-tidy needs only this
add_dependencies(lecture embedded_sources)
target_sources(lecture PRIVATE embedded_sources.cpp)
set_source_files_properties(embedded_sources.cpp src/lecture/classic_view.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

blindside_layer(app PUBLIC lecture audio profile PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(blindside src/app/main.cpp)
target_link_libraries(blindside PRIVATE app CLI11::CLI11)
target_compile_definitions(blindside PRIVATE BLINDSIDE_VERSION="${PROJECT_VERSION}")

# A frame spends next to no time in these, and a higher level would take half as long again to build.
if(NOT MSVC)
  foreach(name io formats level replay profile ui lecture app blindside)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
  # CI's sanitizers run the windowless tests, which spend next to none in these.
  foreach(name profile render ui lecture app blindside)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Sanitizers>:-O0>)
  endforeach()
endif()
