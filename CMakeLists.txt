cmake_minimum_required(VERSION 3.24)
project(sandtable VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "An umpire, an opponent and a playtester for tabletop miniature wargames")

option(SANDTABLE_TESTS "Build the tests" OFF)
option(SANDTABLE_FUZZ "Build the fuzzers (needs Clang)" OFF)
option(SANDTABLE_LTO "Optimise across files in a release build" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -g -DNDEBUG")
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ${SANDTABLE_LTO})
add_compile_definitions(_DEFAULT_SOURCE _XOPEN_SOURCE=700)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla -Wno-format-zero-length
                    -Wno-missing-field-initializers)
add_compile_options(-ffp-contract=off) # so that every processor rounds alike

include(cmake/libraries.cmake)
include(cmake/system.cmake)
include(cmake/layers.cmake)

# Each has a folder in src/rules and a file in data/rules.
file(GLOB RULE_SETS CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src/rules src/rules/*)

add_layer(base PkgConfig::jansson PkgConfig::libutf8proc)
add_layer(dice base PkgConfig::gmp m)
target_include_directories(dice SYSTEM PRIVATE ${RANDOM123_INCLUDE})
add_layer(table dice)
add_layer(game table)
add_layer(skirmish game)
foreach(id ${RULE_SETS})
  add_layer(rules/${id} skirmish)
  list(APPEND rule_layers rules_${id})
endforeach()
add_layer(script skirmish PkgConfig::lua5.4)
add_custom_command(
  OUTPUT script_prelude.c
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=script_prelude.c -DNAME=script_prelude
          -DINPUT=${PROJECT_SOURCE_DIR}/src/script/prelude.lua -P ${PROJECT_SOURCE_DIR}/cmake/embed_text.cmake
  DEPENDS src/script/prelude.lua cmake/embed_text.cmake
  VERBATIM)
target_sources(script PRIVATE ${PROJECT_BINARY_DIR}/script_prelude.c)
add_layer(platform base ${SYSTEM_LIBRARIES})
add_layer(files ${rule_layers} script platform PkgConfig::yaml-0.1 PkgConfig::sqlite3)
add_layer(import files PkgConfig::expat ${CSV_LIBRARY})
add_layer(players skirmish platform)
add_layer(umpire players files)
add_layer(playtest umpire)
add_layer(generate playtest import)
add_layer(report generate)
add_layer(app report PkgConfig::libqrencode)
add_layer(worker app)

file(GLOB data_files CONFIGURE_DEPENDS data/*/*.yaml data/rules/*.lua)
list(LENGTH data_files data_count) # in the command, so that removing a file runs it again
string(JOIN "," rule_set_ids ${RULE_SETS})
add_custom_command(
  OUTPUT shipped_data.c
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=shipped_data.c -DDATA=${PROJECT_SOURCE_DIR}/data
          -DRULE_SETS=${rule_set_ids} -DFILES=${data_count} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${data_files} cmake/embed.cmake
  VERBATIM)
target_sources(files PRIVATE ${PROJECT_BINARY_DIR}/shipped_data.c)

if(NOT EMSCRIPTEN)
  add_layer(server app PkgConfig::libmicrohttpd)
  add_layer(cli server)
  target_compile_definitions(cli PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
  add_executable(sandtable src/cli/main.c)
  target_link_libraries(sandtable PRIVATE cli)
endif()
include(cmake/web.cmake)
if(EMSCRIPTEN)
  include(cmake/page.cmake)
elseif(WIN32)
  include(packaging/windows.cmake)
endif()
if(CMAKE_CROSSCOMPILING)
  add_subdirectory(tests/ports)
  return()
endif()

file(GLOB library_files CONFIGURE_DEPENDS src/library/*.c)
add_library(libsandtable SHARED ${library_files})
# SOVERSION rises only when the header changes so that a built program would break.
set_target_properties(libsandtable PROPERTIES OUTPUT_NAME sandtable EXPORT_NAME sandtable
                      VERSION ${PROJECT_VERSION} SOVERSION 1)
target_include_directories(libsandtable PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           PRIVATE src)
target_compile_definitions(libsandtable PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(libsandtable PRIVATE report)
target_link_options(libsandtable PRIVATE
                    LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/library/exports.map)

add_subdirectory(packaging)
add_subdirectory(bench)
if(SANDTABLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SANDTABLE_TESTS OR SANDTABLE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
