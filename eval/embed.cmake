# Turns the file INPUT into the C source NAME.c, with an array of that name. Run with `cmake -P`.
# Compilers read a long string many times faster than a list of as many numbers.
file(READ "${INPUT}" hex HEX)
string(REPEAT "." 128 one_row)
string(REGEX REPLACE "(${one_row})" "\\1\"\n\"" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${hex}")
file(WRITE "${NAME}.c" "#include <stddef.h>
#include <stdint.h>
const uint8_t ${NAME}[] =
\"${bytes}\";
const size_t ${NAME}_size = sizeof ${NAME} - 1;
")
