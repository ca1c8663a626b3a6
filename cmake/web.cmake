# Bundles the front end, and builds it into the server.
find_program(NODE NAMES node nodejs REQUIRED)
find_program(NPM npm REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/web)

file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web}/src/* ${PROJECT_SOURCE_DIR}/docs/rules/*.md)
add_custom_command(
  OUTPUT web_assets.c
  COMMAND ${NODE} ${web}/install.mjs
  COMMAND ${NODE} ${web}/build.mjs ${PROJECT_BINARY_DIR}/web
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=web_assets.c -DASSETS=${PROJECT_BINARY_DIR}/web
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_web.cmake
  DEPENDS ${web_sources} ${web}/build.mjs ${web}/package-lock.json cmake/embed_web.cmake
  COMMENT "Bundling the front end"
  VERBATIM)
target_sources(server PRIVATE ${PROJECT_BINARY_DIR}/web_assets.c)
