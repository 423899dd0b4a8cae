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

add_executable(jari main.c)
set_target_properties(jari PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(jari PRIVATE ${JARI_WARNINGS})
target_link_libraries(jari PRIVATE jari-static)
target_link_options(jari PRIVATE -mexec-model=reactor LINKER:--export=malloc,--strip-all)
