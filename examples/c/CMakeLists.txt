# Builds the examples against an installed jari:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(jari-examples C)
find_package(jari 1 REQUIRED)

file(GLOB sources *.c)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE jari::jari
    $<TARGET_NAME_IF_EXISTS:jari::chart> $<TARGET_NAME_IF_EXISTS:jari::mip>)
endforeach()
