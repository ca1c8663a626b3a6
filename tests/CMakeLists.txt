file(GLOB support_files CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_files})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC cli PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# Saves from released versions. The checksums keep anyone from making them again with newer code.
add_test(NAME saves_are_frozen COMMAND sha256sum --check --quiet SHA256SUMS
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/saves)
file(GLOB archives CONFIGURE_DEPENDS saves/*.tar.xz)
# The other tests cover this version's own saves, so its archive waits for the next version.
list(FILTER archives EXCLUDE REGEX "/${PROJECT_VERSION}\\.tar\\.xz$")
foreach(archive ${archives})
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/released)
endforeach()
target_compile_definitions(test_support PUBLIC RELEASED_SAVES="${CMAKE_CURRENT_BINARY_DIR}/released/")

# Each tests/FOLDER/test_NAME.c is a program, FOLDER_NAME. Other files there are its helpers.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(program ${programs})
  string(REGEX REPLACE "/test_(.*)\\.c$" "_\\1" name ${program})
  cmake_path(GET program PARENT_PATH folder)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  add_executable(${name} ${program} ${helpers})
  if(folder STREQUAL "library")
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE libsandtable PkgConfig::cmocka Threads::Threads)
  else()
    target_link_libraries(${name} PRIVATE test_support)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_link_libraries(common_balance PRIVATE trickster)

# It takes about as long as all the rest on the other core, so it must start first.
set_tests_properties(common_seats PROPERTIES COST 1000)
