# The forge makes every asset of the game. It is no part of the game's executable.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(forge ${sources})
target_link_libraries(forge PRIVATE level Blindside::stb)
set_target_properties(forge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
