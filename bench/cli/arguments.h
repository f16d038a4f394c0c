// Command-line flags, described by a table.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"

// Set exactly one of the destinations. Each keeps its value if the flag is not given.
typedef struct {
    const char *name; // with its dashes
    bool *is_on;      // takes no value
    const char **text;
    int64_t *integer; // accepts the suffixes k, M and G
    double *real;
    double lowest, highest; // for `integer` and `real`
} Flag;

typedef struct {
    int count;
    char **words;
} Arguments;

// Reads `--name value` and `--name=value`, and leaves in `arguments` the words that are not flags.
// `-h` stands for `--help`.
Status arguments_parse(Arguments *arguments, const Flag *flags, int flag_count);

// Reads a whole number in a range. A failure calls it `name`.
Status parse_integer(const char *name, Text text, int64_t lowest, int64_t highest, int64_t *value);
