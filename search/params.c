#include "search/params.h"

#include <string.h>

#define DEFAULT_OF(name, value, lowest, highest, step) value,
const Params DEFAULT_PARAMS = {SEARCH_PARAMETERS(DEFAULT_OF)};

#define DESCRIBE(name, value, lowest, highest, step)                                               \
    {#name, offsetof(Params, name), lowest, highest, step},
const Parameter PARAMETERS[PARAMETER_COUNT] = {SEARCH_PARAMETERS(DESCRIBE)};

const Parameter *parameter_named(Text name) {
    for (int i = 0; i < PARAMETER_COUNT; i++)
        if (text_is(name, PARAMETERS[i].name))
            return &PARAMETERS[i];
    return NULL;
}

int parameter_get(const Params *params, const Parameter *parameter) {
    int value;
    memcpy(&value, (const char *)params + parameter->offset, sizeof value);
    return value;
}

void parameter_set(Params *params, const Parameter *parameter, int value) {
    memcpy((char *)params + parameter->offset, &value, sizeof value);
}

Status parameter_parse(Params *params, const Parameter *parameter, Text value) {
    int64_t number;
    if (!text_to_integer(value, &number) || number < parameter->lowest ||
        number > parameter->highest)
        return failure("%s takes a number from %d to %d, not '%.*s'", parameter->name,
                       parameter->lowest, parameter->highest, QUOTED(value));
    parameter_set(params, parameter, (int)number);
    return success();
}
