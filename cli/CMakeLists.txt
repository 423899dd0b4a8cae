# Loading a shared library costs more than most answers do, so there are three programs, each with
# only the libraries that its folder of commands needs. `jari` runs those of judge/ itself, and hands
# the others on. The build tree mirrors the installed one, so one relative path serves both.
file(RELATIVE_PATH libexec_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/jari)
cmake_path(SET built_libexec NORMALIZE ${PROJECT_BINARY_DIR}/bin/${libexec_from_bin})

add_compile_options(${JARI_WARNINGS})
include_directories(.)
add_library(cli OBJECT arguments.c command.c input.c messages.c output.c searching.c)
target_link_libraries(cli PUBLIC jari-static)

function(jari_program name folder library)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_library(cli-${folder} OBJECT ${sources})
  target_link_libraries(cli-${folder} PUBLIC ${library})
  add_executable(${name} main.c)
  target_link_libraries(${name} PRIVATE cli cli-${folder})
  target_compile_definitions(${name} PRIVATE LIBEXEC_FROM_BIN="${libexec_from_bin}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${built_libexec})
endfunction()

jari_program(jari judge jari-static)
jari_program(jari-lineup lineup jari-static)
jari_program(jari-rooms rooms jari-extras)
set_target_properties(jari PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(jari jari-lineup jari-rooms)
install(TARGETS jari)
install(TARGETS jari-lineup jari-rooms DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/jari)

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(jari-manual manual/main.c manual/pages.c manual/completion.c)
  target_link_libraries(jari-manual PRIVATE cli cli-judge cli-lineup cli-rooms)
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
