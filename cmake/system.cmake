# What the build does differently for each system. OTHER_SYSTEMS matches what it leaves out of
# src/platform, and SYSTEM_LIBRARIES are those that the rest needs.
if(WIN32)
  set(OTHER_SYSTEMS "posix/|wasm/")
  set(SYSTEM_LIBRARIES Threads::Threads bcrypt iphlpapi ws2_32)
  target_link_libraries(PkgConfig::libmicrohttpd INTERFACE ws2_32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN __USE_MINGW_ANSI_STDIO
                          PRINTF_STYLE=gnu_printf)
  add_compile_options(-g0)
  # Each thread's stack is as large as on Linux.
  add_link_options(-static -s LINKER:--stack,8388608,--gc-sections,--no-insert-timestamp)
elseif(EMSCRIPTEN)
  set(OTHER_SYSTEMS "windows/|posix/charset|posix/line_editor|posix/network")
  add_compile_options(-g0)
  add_link_options(-g0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sWASM_BIGINT
                   --js-library=${PROJECT_SOURCE_DIR}/src/platform/wasm/charset.js)
  # Random123 refuses a processor that it does not know, and uses plain C on this one.
  set_source_files_properties(src/dice/random.c PROPERTIES COMPILE_DEFINITIONS __riscv)
else()
  set(OTHER_SYSTEMS "windows/|wasm/")
  set(SYSTEM_LIBRARIES Threads::Threads PkgConfig::libedit)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON) # the layers go into the library too
  add_compile_options(-fno-semantic-interposition)
endif()
