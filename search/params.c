#include "search/params.h"

#include <stddef.h>

#if defined(TUNING)
#define DEFINE_VARIABLE(name, value, lowest, highest, step) int name = (value);
SEARCH_PARAMETERS(DEFINE_VARIABLE)
#define VARIABLE_OF(name) &name
#else
#define VARIABLE_OF(name) NULL
#endif

#define DESCRIBE(name, value, lowest, highest, step)                                               \
    {#name, VARIABLE_OF(name), value, lowest, highest, step},
const Parameter PARAMETERS[] = {SEARCH_PARAMETERS(DESCRIBE){NULL}};
