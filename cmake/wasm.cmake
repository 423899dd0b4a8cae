# The toolchain for wasm32-wasi, with the libraries that scripts/wasm builds.
set(WASI ON)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_EXECUTABLE_SUFFIX_C .wasm)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH jari_source)
set(wasm_root ${jari_source}/build/wasm/root)
set(CMAKE_LIBRARY_PATH ${wasm_root}/lib)
set(ENV{PKG_CONFIG_LIBDIR} ${wasm_root}/lib/pkgconfig)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${jari_source}/web/core/include ${wasm_root}/include)
set(CMAKE_HAVE_LIBC_PTHREAD ON) # as web/core/include/pthread.h has them

set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint")
# With the stack first in memory, overflowing it traps instead of overwriting data.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=1048576,--stack-first")
set(CMAKE_C_STANDARD_LIBRARIES -lwasi-emulated-signal) # GMP raises SIGFPE on division by zero
