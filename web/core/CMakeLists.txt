# What the core expects of a C library and WASI's lacks. It becomes part of libjari.a.
find_program(HOST_C_COMPILER gcc REQUIRED)
add_custom_command(OUTPUT code_pages.c
  COMMAND ${HOST_C_COMPILER} ${CMAKE_CURRENT_SOURCE_DIR}/write_code_pages.c -o write-code-pages
  COMMAND ./write-code-pages > code_pages.c
  DEPENDS write_code_pages.c code_page.h)

add_library(wasi-libc-extras OBJECT atan2.c iconv.c code_pages.c)
target_include_directories(wasi-libc-extras PRIVATE .)
target_compile_options(wasi-libc-extras PRIVATE ${JARI_WARNINGS})
target_sources(jari-static PRIVATE $<TARGET_OBJECTS:wasi-libc-extras>)
