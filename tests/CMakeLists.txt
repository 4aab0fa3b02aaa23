# core_tests: height and collision, for students. They need only a compiler, GLM and Catch2.
# unit_tests: everything else that runs with no display.
# window_tests: the renderer and the real window; they need a display.
find_package(Catch2 CONFIG REQUIRED)

function(blindside_tests name library)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE ${library} Catch2::Catch2WithMain)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_test(NAME ${name} COMMAND ${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

blindside_tests(core engine)
if(BLINDSIDE_GAME)
  foreach(name unit window)
    blindside_tests(${name} app)
    target_link_libraries(${name}_tests PRIVATE nlohmann_json::nlohmann_json)
    add_dependencies(${name}_tests blindside)
  endforeach()
endif()
