# A script that writes OUTPUT: the files in the folder ASSETS as a C array.
include(${CMAKE_CURRENT_LIST_DIR}/c_array.cmake)
set(code "#include \"server/assets.h\"\n")
add_file_array(code web_assets ${ASSETS}/* FILENAME)
file(WRITE ${OUTPUT} "${code}")
