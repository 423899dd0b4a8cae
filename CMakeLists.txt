cmake_minimum_required(VERSION 3.21)
project(jari VERSION 1.0.0 LANGUAGES C
  DESCRIPTION "Exact batting orders, exam seats and seat changes")

option(JARI_WITH_CHARTS "Draw PDF and PNG charts with pango and cairo" ON)
option(JARI_WITH_CBC "Prove hard rooms with the CBC integer solver" ON)
option(JARI_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(JARI_BENCH "Build the benchmarks" OFF)
option(JARI_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# Results must not depend on whether the compiler fuses a multiplication with an addition.
add_compile_options(-ffp-contract=off -Wall -Wextra)
add_compile_definitions(_GNU_SOURCE)
file(STRINGS cmake/warnings.txt JARI_WARNINGS)

if(WASI)
  # Here long and size_t have 32 bits, so narrowing is a wrong answer waiting. GMP's functions are named
  # by macros, which would hide it if gmp.h were a system header. Native builds check the signs.
  list(APPEND JARI_WARNINGS -Werror --no-system-header-prefix=gmp.h -Wno-sign-conversion -Wno-enum-float-conversion)
  add_subdirectory(src)
  add_subdirectory(web/core)
  return()
endif()

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_link_options(LINKER:--as-needed)
add_subdirectory(src)
add_subdirectory(cli)
include(cmake/install.cmake)
if(JARI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(JARI_BENCH)
  add_subdirectory(bench)
endif()
if(JARI_FUZZ)
  add_subdirectory(fuzz)
endif()
