#include "bench/train/tune/tune.h"

#include "bench/cli/output.h"
#include "bench/train/output_file.h"
#include "bench/train/tune/params_file.h"
#include "bench/train/tune/spsa.h"

enum { PAIRS_BETWEEN_SAVES = 100 };

typedef struct {
    const TuneSettings *settings;
    Spsa spsa;
} Tuning;

static Status include_named(Spsa *spsa, Text start) {
    bool is_found = false;
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const Text name = text_of(PARAMETERS[i].name);
        if (name.length >= start.length && text_equals((Text){name.start, start.length}, start)) {
            spsa_include(spsa, &PARAMETERS[i]);
            is_found = true;
        }
    }
    return is_found ? success() : failure("no parameter starts with '%.*s'", QUOTED(start));
}

static Status include_all_named(Spsa *spsa, const char *list) {
    if (!list)
        return include_named(spsa, text_of(""));
    Text names = text_of(list);
    Status status;
    do {
        const Text name = text_trim(text_take_before(&names, ','));
        status = name.length > 0 ? include_named(spsa, name) : failure("--only has an empty name");
    } while (status.ok && names.length > 0);
    return status;
}

// What an earlier run has learned outranks the start, so that the same command goes on from it.
static Status take_up_earlier_run(const char *output, Params *params) {
    MappedFile file = {0};
    const bool has_values = file_map(output, &file).ok && file.size > 0;
    file_unmap(&file);
    if (has_values)
        remark("going on from the values in %s", output);
    return has_values ? params_read(output, params) : success();
}

static Status save(const Tuning *tuning) {
    const Params params = spsa_result(&tuning->spsa);
    return params_save(&params, tuning->settings->output);
}

static void before_pair(void *context, Random *random, Params params[2]) {
    const Tuning *tuning = context;
    spsa_propose(&tuning->spsa, random, params);
}

static Status after_pair(void *context, const Params params[2], double lead) {
    Tuning *tuning = context;
    spsa_learn(&tuning->spsa, params, lead);
    return tuning->spsa.trials_done % PAIRS_BETWEEN_SAVES == 0 ? save(tuning) : success();
}

static void print_changes(const Spsa *spsa, FILE *log) {
    for (const TunedValue *tuned = spsa->tuned; tuned < spsa->tuned + spsa->count; tuned++) {
        const int before = parameter_get(&spsa->base, tuned->parameter);
        fprintf(log, "%-26s %6d to %8.1f (%+.1f steps)\n", tuned->parameter->name, before,
                tuned->value, (tuned->value - before) / tuned->parameter->step);
    }
}

Status tune_params(const TuneSettings *settings) {
    Tuning tuning = {settings,
                     {.base = settings->start,
                      .spread = settings->spread,
                      .rate = settings->rate,
                      .trials_planned = (settings->play.games + 1) / 2}};
    PlaySettings play = settings->play;
    play.is_match = true;
    play.players[1] = play.players[0];
    play.coach = &(Coach){&tuning, before_pair, after_pair};
    FileLock *lock = NULL;
    Status status = output_claim(settings->output, &PARAMS_FORMAT, &lock);
    if (status.ok)
        status = take_up_earlier_run(settings->output, &tuning.spsa.base);
    if (status.ok)
        status = include_all_named(&tuning.spsa, settings->names);
    if (status.ok)
        status = play_games(&play, &(PlayTotals){0});
    if (status.ok && play.log)
        print_changes(&tuning.spsa, play.log);
    if (status.ok)
        status = save(&tuning);
    file_unlock(lock);
    return status;
}
