#include "uci/tuning.h"

#include "uci/output.h"

// What OpenBench advises.
#define FINAL_LEARNING_RATE "0.002"

// A GUI's list of options is no place for them, so only a tuning build offers the parameters.
#if defined(TUNING)
static const bool OFFERS_PARAMETERS = true;
#else
static const bool OFFERS_PARAMETERS = false;
#endif

void tuning_list_options(void) {
    for (int i = 0; OFFERS_PARAMETERS && i < PARAMETER_COUNT; i++)
        say("option name %s type spin default %d min %d max %d", PARAMETERS[i].name,
            parameter_get(&DEFAULT_PARAMS, &PARAMETERS[i]), PARAMETERS[i].lowest,
            PARAMETERS[i].highest);
}

bool tuning_set(State *state, Text name, Text value) {
    const Parameter *parameter = OFFERS_PARAMETERS ? parameter_named(text_trim(name)) : NULL;
    if (!parameter)
        return false;
    Params params = *searcher_params(state->searcher);
    const int before = parameter_get(&params, parameter);
    const Status status = parameter_parse(&params, parameter, value);
    if (!status.ok) {
        say("info string %s", status.cause);
    } else if (parameter_get(&params, parameter) != before) {
        searcher_set_params(state->searcher, &params);
        searcher_forget(state->searcher);
    }
    return true;
}

void spsa_command(State *state, Text arguments) {
    (void)arguments;
    if (!OFFERS_PARAMETERS)
        say("info string this build has no parameters to tune; build with -DTURA_TUNING=ON");
    for (int i = 0; OFFERS_PARAMETERS && i < PARAMETER_COUNT; i++)
        say("%s, int, %d, %d, %d, %d, " FINAL_LEARNING_RATE, PARAMETERS[i].name,
            parameter_get(searcher_params(state->searcher), &PARAMETERS[i]), PARAMETERS[i].lowest,
            PARAMETERS[i].highest, PARAMETERS[i].step);
}
