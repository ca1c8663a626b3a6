# add_file_array(CODE NAME GLOB PART) appends to the variable CODE a ShippedFile array called NAME,
# with an entry for each file that GLOB finds. Each is called by that PART of its path.
function(add_file_array code_variable array glob part)
  set(code "${${code_variable}}const ShippedFile ${array}[] = {\n")
  file(GLOB files ${glob})
  foreach(file ${files})
    cmake_path(GET file ${part} name)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
    string(APPEND code "{\"${name}\", (const char *)(const unsigned char[]){${bytes}0}},\n")
  endforeach()
  set(${code_variable} "${code}{NULL, NULL}};\n" PARENT_SCOPE)
endfunction()
