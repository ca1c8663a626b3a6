pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_files CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_files})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC cli PkgConfig::cmocka)

# Each tests/FOLDER/test_NAME.c is a program, FOLDER_NAME. Other files there are its helpers.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(program ${programs})
  string(REGEX REPLACE "/test_(.*)\\.c$" "_\\1" name ${program})
  cmake_path(GET program PARENT_PATH folder)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  add_executable(${name} ${program} ${helpers})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
