# commands/ holds what `jari` runs itself, and rooms/ what it hands to `jari-rooms`. The build
# tree mirrors the installed one, so that the same relative path finds the second program.
file(RELATIVE_PATH rooms_from_bin
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/jari/jari-rooms)
cmake_path(GET rooms_from_bin PARENT_PATH rooms_folder)
cmake_path(SET rooms_folder NORMALIZE ${PROJECT_BINARY_DIR}/bin/${rooms_folder})

add_compile_options(${JARI_WARNINGS})
include_directories(.)
file(GLOB core_commands CONFIGURE_DEPENDS commands/*.c)
file(GLOB room_commands CONFIGURE_DEPENDS rooms/*.c)

add_library(cli OBJECT arguments.c command.c input.c messages.c output.c searching.c)
target_link_libraries(cli PUBLIC jari-static)
add_library(cli-main OBJECT main.c)
target_link_libraries(cli-main PUBLIC jari-static)
target_compile_definitions(cli-main PRIVATE ROOMS_FROM_BIN="${rooms_from_bin}"
  ROOMS_INSTALLED="${CMAKE_INSTALL_FULL_LIBEXECDIR}/jari/jari-rooms")

add_executable(jari $<TARGET_OBJECTS:cli-main> ${core_commands})
target_link_libraries(jari PRIVATE cli)
set_target_properties(jari PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_executable(jari-rooms $<TARGET_OBJECTS:cli-main> ${room_commands})
target_link_libraries(jari-rooms PRIVATE cli jari-extras)
set_target_properties(jari-rooms PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${rooms_folder})
add_dependencies(jari jari-rooms)
