# Each bench/NAME.c is a program, bench_NAME. They are built only when asked for.
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(program ${programs})
  cmake_path(GET program STEM name)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${program})
  target_link_libraries(bench_${name} PRIVATE cli)
endforeach()
