# The benchmarks. Only they link the peers; ./run bench builds and runs them.
find_package(Bullet)
if(BULLET_FOUND)
  add_executable(bench_collision collision.cpp ticks.cpp)
  target_include_directories(bench_collision SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(bench_collision PRIVATE app ${BULLET_LIBRARIES})
  target_compile_definitions(bench_collision PRIVATE BLINDSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  set_target_properties(bench_collision PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
