# Each library by its pkg-config name, with the first version that has all that we call, and the
# call that sets it. scripts/setup reads these lines, and docs/install.md repeats them.
macro(need_library name version)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${name}>=${version})
endmacro()

find_package(PkgConfig REQUIRED)
need_library(expat 1.95.8) # XML_StopParser
need_library(gmp 6.0) # mpz_roinit_n
need_library(jansson 2.14) # json_object_getn
need_library(libqrencode 3.2) # QRcode_encodeString8bit
need_library(libutf8proc 2.2) # utf8proc_NFKC_Casefold
need_library(lua5.4 5.4.0) # lua_newuserdatauv
need_library(sqlite3 3.36) # sqlite3_serialize, with no option at build time
need_library(yaml-0.1 0.1.1) # yaml_parser_parse
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  need_library(libmicrohttpd 0.9.71) # enum MHD_Result
endif()
if(NOT EMSCRIPTEN AND NOT WIN32)
  need_library(libedit 2.11) # EL_CLIENTDATA
endif()
if(SANDTABLE_TESTS)
  need_library(cmocka 1.1.4) # assert_float_equal
endif()

# These two have no pkg-config file. Every release of Random123 has philox4x32.
find_path(RANDOM123_INCLUDE Random123/philox.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_file(CSV_HEADER csv.h REQUIRED)
file(STRINGS ${CSV_HEADER} csv_version REGEX "define CSV_MAJOR [3-9]")
if(NOT csv_version)
  message(FATAL_ERROR "libcsv 3.0 or later is needed, and ${CSV_HEADER} is older")
endif()
