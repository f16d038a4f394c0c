# Turns the file INPUT into the C source NAME.c, with an array of that name. Run with `cmake -P`.
# Compilers read a long string many times faster than a list of as many numbers.
file(SIZE "${INPUT}" size)
file(READ "${INPUT}" hex HEX)

# Each match is slow, so it takes eight bytes, and zeros fill up the last.
math(EXPR missing "7 - (${size} + 7) % 8")
string(REPEAT "00" ${missing} padding)
string(REPEAT "(..)" 8 eight_bytes)
string(REGEX REPLACE "${eight_bytes}"
  "\"\\\\x\\1\\\\x\\2\\\\x\\3\\\\x\\4\\\\x\\5\\\\x\\6\\\\x\\7\\\\x\\8\"\n" rows "${hex}${padding}")
file(WRITE "${NAME}.c" "#include <stddef.h>
#include <stdint.h>
const uint8_t ${NAME}[] =
${rows}\"\";
const size_t ${NAME}_size = ${size};
")
