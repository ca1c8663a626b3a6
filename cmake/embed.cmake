# A script that writes OUTPUT: the list of RULE_SETS, and the files under DATA as C arrays.
set(code "#include \"files/shipped.h\"\n")

string(REPLACE "," ";" RULE_SETS ${RULE_SETS})
foreach(id ${RULE_SETS})
  string(APPEND code "extern const RuleSet ${id}_rules;\n")
  string(APPEND sets "&${id}_rules, ")
endforeach()
string(APPEND code "const RuleSet *const rule_sets[] = {${sets}NULL};\n")

foreach(folder rules scenarios)
  file(GLOB files ${DATA}/${folder}/*.yaml)
  string(APPEND code "const ShippedFile shipped_${folder}[] = {\n")
  foreach(file ${files})
    cmake_path(GET file STEM name)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
    string(APPEND code "{\"${name}\", (const char *)(const unsigned char[]){${bytes}0}},\n")
  endforeach()
  string(APPEND code "{NULL, NULL}};\n")
endforeach()

file(WRITE ${OUTPUT} "${code}")
