# Builds sandtable.html and site/ from src/worker, as WebAssembly, and the front end.
set(worker_header ${PROJECT_SOURCE_DIR}/src/worker/worker.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${worker_header})
file(READ ${worker_header} declarations)
string(REGEX MATCHALL "worker_[a-z_]+" exports "${declarations}")
list(JOIN exports ",_" exports)

add_executable(module src/worker/worker.c)
target_link_libraries(module PRIVATE worker)
target_link_options(module PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=worker -sFORCE_FILESYSTEM
                    -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=ccall,FS
                    -sEXPORTED_FUNCTIONS=_${exports})

add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/../sandtable.html
  COMMAND ${NODE} ${web}/page.mjs $<TARGET_FILE:module> ${PROJECT_BINARY_DIR}/..
          ${PROJECT_SOURCE_DIR}/LICENSE ${CROSS_PREFIX}/licences.txt
  DEPENDS module ${web_sources} ${web}/page.mjs ${web}/build.mjs ${web}/package-lock.json
  COMMENT "Making the single-file page"
  VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/../sandtable.html)
