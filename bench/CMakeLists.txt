# Each bench/NAME.c is a program, bench_NAME. They are built only when asked for.
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(program ${programs})
  cmake_path(GET program STEM name)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${program})
  target_link_libraries(bench_${name} PRIVATE cli)
endforeach()

# The tests play the tricks too.
add_library(trickster STATIC EXCLUDE_FROM_ALL trickster/trickster.c)
target_include_directories(trickster PUBLIC .)
target_link_libraries(trickster PUBLIC cli)
target_link_libraries(bench_tricks PRIVATE trickster)
