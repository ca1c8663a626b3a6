# Each NAME.c here is a libFuzzer program, fuzz_NAME.
file(GLOB targets CONFIGURE_DEPENDS *.c)
foreach(target ${targets})
  cmake_path(GET target STEM name)
  add_executable(fuzz_${name} ${target})
  target_link_libraries(fuzz_${name} PRIVATE server)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
