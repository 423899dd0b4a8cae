# fuzz_NAME.c is a libFuzzer target; seeds/NAME/ holds the inputs that it starts from.
file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${targets})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE ../src)
  target_link_libraries(${name} PRIVATE jari-static)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
