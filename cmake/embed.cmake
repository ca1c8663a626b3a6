# A script that writes OUTPUT: the list of RULE_SETS, and the files under DATA as C arrays.
include(${CMAKE_CURRENT_LIST_DIR}/c_array.cmake)
set(code "#include \"files/shipped.h\"\n")

string(REPLACE "," ";" RULE_SETS ${RULE_SETS})
foreach(id ${RULE_SETS})
  string(APPEND code "extern const RuleSet ${id}_rules;\n")
  string(APPEND sets "&${id}_rules, ")
endforeach()
string(APPEND code "const RuleSet *const compiled_rule_sets[] = {${sets}NULL};\n")

add_file_array(code shipped_rules ${DATA}/rules/*.yaml STEM)
add_file_array(code shipped_scripts ${DATA}/rules/*.lua STEM)
add_file_array(code shipped_scenarios ${DATA}/scenarios/*.yaml STEM)
add_file_array(code shipped_missions ${DATA}/missions/*.yaml STEM)
add_file_array(code shipped_weights ${DATA}/weights/*.yaml STEM)
file(WRITE ${OUTPUT} "${code}")
