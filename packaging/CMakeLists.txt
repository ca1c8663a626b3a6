include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(share ${CMAKE_INSTALL_DATADIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})

# The manual page and the completions are written from the program's own table of commands.
add_executable(describe describe.c)
target_link_libraries(describe PRIVATE cli)
set_target_properties(describe PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
add_custom_command(
  OUTPUT sandtable.6 sandtable.bash _sandtable sandtable.fish scenario.schema.json
  COMMAND describe man > sandtable.6
  COMMAND describe bash > sandtable.bash
  COMMAND describe zsh > _sandtable
  COMMAND describe fish > sandtable.fish
  COMMAND sandtable schema > scenario.schema.json
  DEPENDS describe sandtable)
add_custom_target(descriptions ALL DEPENDS sandtable.6)

install(TARGETS sandtable)
install(FILES ${made}/sandtable.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${made}/sandtable.bash DESTINATION ${share}/bash-completion/completions RENAME sandtable)
install(FILES ${made}/_sandtable DESTINATION ${share}/zsh/vendor-completions)
install(FILES ${made}/sandtable.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES ${made}/scenario.schema.json DESTINATION ${share}/sandtable)
install(FILES sandtable.desktop DESTINATION ${share}/applications)
install(FILES ../web/src/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME sandtable.svg)
install(FILES ../README.md ../LICENSE ${PROJECT_BINARY_DIR}/web/licences.txt TYPE DOC)
# Random123 is only headers, so its code is inside the program.
install(FILES ${RANDOM123_INCLUDE}/../share/doc/librandom123-dev/copyright TYPE DOC
        RENAME licence-of-random123.txt OPTIONAL)
install(DIRECTORY ../docs ../examples TYPE DOC)

install(TARGETS libsandtable EXPORT sandtable INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/sandtable TYPE INCLUDE)
install(EXPORT sandtable NAMESPACE sandtable:: FILE sandtable-config.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/sandtable)
write_basic_package_version_file(sandtable-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${made}/sandtable-config-version.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/sandtable)
file(RELATIVE_PATH up_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(sandtable.pc.in sandtable.pc @ONLY)
install(FILES ${made}/sandtable.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Sandtable project")
set(CPACK_PACKAGE_DESCRIPTION
    "It plays hobby rule sets, and your own, in a browser, in a terminal, or beside a real table.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
include(CPack)
