# Turns the network file INPUT into the C source OUTPUT. Run with `cmake -P`.
# Compilers read a long string many times faster than a list of as many numbers.
file(READ "${INPUT}" hex HEX)
string(REPEAT "." 128 one_row)
string(REGEX REPLACE "(${one_row})" "\\1\"\n\"" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${hex}")
file(WRITE "${OUTPUT}" "#include <stddef.h>
#include <stdint.h>
const uint8_t built_in_network[] =
\"${bytes}\";
const size_t built_in_network_size = sizeof built_in_network - 1;
")
