#include "uci/tuning.h"

#include "search/params.h"
#include "uci/output.h"

// What OpenBench advises.
#define FINAL_LEARNING_RATE "0.002"

void tuning_list_options(void) {
    for (const Parameter *parameter = PARAMETERS; parameter->variable; parameter++)
        say("option name %s type spin default %d min %d max %d", parameter->name,
            parameter->initial, parameter->lowest, parameter->highest);
}

bool tuning_set(State *state, Text name, Text value) {
    const Parameter *parameter = PARAMETERS;
    while (parameter->variable && !text_is(text_trim(name), parameter->name))
        parameter++;
    if (!parameter->variable)
        return false;
    int64_t number;
    if (!text_to_integer(value, &number) || number < parameter->lowest ||
        number > parameter->highest) {
        say("info string %s takes a number from %d to %d, not '%.*s'", parameter->name,
            parameter->lowest, parameter->highest, QUOTED(value));
    } else if (number != *parameter->variable) {
        *parameter->variable = (int)number;
        searcher_forget(state->searcher);
    }
    return true;
}

void spsa_command(State *state, Text arguments) {
    (void)state, (void)arguments;
    if (!PARAMETERS[0].variable)
        say("info string this build has no parameters to tune; build with -DTURA_TUNING=ON");
    for (const Parameter *parameter = PARAMETERS; parameter->variable; parameter++)
        say("%s, int, %d, %d, %d, %d, " FINAL_LEARNING_RATE, parameter->name, *parameter->variable,
            parameter->lowest, parameter->highest, parameter->step);
}
