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

add_library(cli-commands OBJECT ${core_commands})
target_link_libraries(cli-commands PUBLIC jari-static)
add_library(cli-rooms OBJECT ${room_commands})
target_link_libraries(cli-rooms PUBLIC jari-extras)

add_executable(jari $<TARGET_OBJECTS:cli-main>)
target_link_libraries(jari PRIVATE cli cli-commands)
set_target_properties(jari PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_executable(jari-rooms $<TARGET_OBJECTS:cli-main>)
target_link_libraries(jari-rooms PRIVATE cli cli-rooms)
set_target_properties(jari-rooms PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${rooms_folder})
add_dependencies(jari jari-rooms)

install(TARGETS jari)
install(TARGETS jari-rooms DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/jari)

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(jari-manual manual/main.c manual/pages.c manual/completion.c)
  target_link_libraries(jari-manual PRIVATE cli cli-commands cli-rooms)
  set(pages jari.1 jari-lineup.1 jari-exam.1 jari-reseat.1 jari-judge.1 jari-stress.1)
  add_custom_command(OUTPUT ${pages} jari.bash _jari
    COMMAND jari-manual ${pages} jari.bash _jari DEPENDS jari-manual)
  add_custom_target(manual ALL DEPENDS ${pages} jari.bash _jari)
  list(TRANSFORM pages PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
  install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/jari.bash RENAME jari
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in one of these under /usr, and in the other under /usr/local.
  foreach(folder site-functions vendor-completions)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_jari DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
endif()
