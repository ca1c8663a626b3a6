# add_layer(FOLDER USES...) makes a library of src/FOLDER.
#
# Each layer's headers are reached through an include folder that holds that layer alone, so a
# file that includes a layer it does not use fails to compile.
function(add_layer folder)
  string(REPLACE "/" "_" target ${folder})
  set(source ${PROJECT_SOURCE_DIR}/src/${folder})
  set(headers ${PROJECT_BINARY_DIR}/layers/${target})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${headers}/${parent})
  file(CREATE_LINK ${source} ${headers}/${folder} SYMBOLIC)

  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${source}/*.c)
  list(FILTER files EXCLUDE REGEX "/main\\.c$")
  list(FILTER files EXCLUDE REGEX "/platform/(${OTHER_SYSTEMS})")
  add_library(${target} STATIC ${files})
  target_include_directories(${target} PUBLIC ${headers})
  target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()
