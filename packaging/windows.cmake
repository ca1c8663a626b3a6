# The target `zip`: sandtable.exe, with its icon, and the licences of all that is inside it.
enable_language(RC)
configure_file(packaging/sandtable.rc.in sandtable.rc @ONLY)
target_sources(sandtable PRIVATE ${PROJECT_BINARY_DIR}/sandtable.rc)

add_custom_target(
  zip
  COMMAND ${CMAKE_COMMAND} -E cat ${PROJECT_SOURCE_DIR}/LICENSE ${CROSS_PREFIX}/licences.txt
          web/licences.txt > licences.txt
  COMMAND ${CMAKE_COMMAND} -E tar cf ../sandtable-windows.zip --format=zip sandtable.exe licences.txt
  DEPENDS sandtable)
