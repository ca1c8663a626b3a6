# The toolchain for WebAssembly: Debian's Emscripten.
set(SANDTABLE_SYSTEM wasm)
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/cross.cmake)

# It is written for Debian's own Python and Node modules.
set(CMAKE_C_COMPILER_LAUNCHER env EMSDK_PYTHON=/usr/bin/python3)
set(CMAKE_C_LINKER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER} NODE_PATH=/usr/share/nodejs)
