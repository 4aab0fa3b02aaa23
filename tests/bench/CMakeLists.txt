# The benchmarks. Only they link the peers; ./run bench builds and runs them.
function(blindside_bench name)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES;INCLUDES" ${ARGN})
  add_executable(bench_${name} ${arg_SOURCES})
  target_include_directories(bench_${name} SYSTEM PRIVATE ${arg_INCLUDES})
  target_include_directories(bench_${name} PRIVATE ..)
  target_link_libraries(bench_${name} PRIVATE ${arg_LIBRARIES})
  target_compile_definitions(bench_${name} PRIVATE BLINDSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

blindside_bench(drawing SOURCES drawing.cpp LIBRARIES render level platform)
blindside_bench(playing SOURCES playing.cpp LIBRARIES app)

find_library(IRRLICHT_LIBRARY Irrlicht)
find_path(IRRLICHT_INCLUDE_DIR irrlicht.h PATH_SUFFIXES irrlicht)
if(IRRLICHT_LIBRARY AND IRRLICHT_INCLUDE_DIR)
  blindside_bench(irrlicht SOURCES irrlicht.cpp LIBRARIES level OpenGL::GL ${IRRLICHT_LIBRARY}
                  INCLUDES ${IRRLICHT_INCLUDE_DIR})
endif()

find_package(Bullet)
if(BULLET_FOUND)
  blindside_bench(collision SOURCES collision.cpp ticks.cpp LIBRARIES app ${BULLET_LIBRARIES}
                  INCLUDES ${BULLET_INCLUDE_DIRS})
endif()
