# Builds the front end into the server, and the pages' templates into the reports.
find_program(NODE NAMES node nodejs REQUIRED)
find_program(NPM npm REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/web)

add_custom_command(
  OUTPUT ${web}/node_modules/.installed
  COMMAND ${NODE} ${web}/install.mjs
  DEPENDS ${web}/package-lock.json
  VERBATIM)
add_custom_target(web_packages DEPENDS ${web}/node_modules/.installed)
add_dependencies(report web_packages)

file(GLOB templates CONFIGURE_DEPENDS ${web}/templates/*)
add_custom_command(
  OUTPUT templates.c
  COMMAND ${NODE} ${web}/templates.mjs templates.c
  DEPENDS ${templates} ${web}/templates.mjs
  VERBATIM)
target_sources(report PRIVATE ${PROJECT_BINARY_DIR}/templates.c)

file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web}/src/* ${PROJECT_SOURCE_DIR}/docs/rules/*.md)
add_custom_command(
  OUTPUT web_assets.c
  COMMAND ${NODE} ${web}/build.mjs ${PROJECT_BINARY_DIR}/web
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=web_assets.c -DASSETS=${PROJECT_BINARY_DIR}/web
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_web.cmake
  DEPENDS ${web_sources} ${web}/templates/textures.svg ${web}/build.mjs ${web}/rule_pages.mjs ${web}/package-lock.json
          cmake/embed_web.cmake
  COMMENT "Bundling the front end"
  VERBATIM)
if(TARGET server)
  target_sources(server PRIVATE ${PROJECT_BINARY_DIR}/web_assets.c)
endif()
