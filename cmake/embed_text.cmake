# A script that writes OUTPUT: the text of INPUT as a C string called NAME.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
file(WRITE ${OUTPUT} "const char ${NAME}[] = {${bytes}0};\n")
