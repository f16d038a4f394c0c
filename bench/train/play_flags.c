#include "bench/train/play_flags.h"

#include "bench/games/match_flags.h"
#include "engine/os/cpu.h"

// A number of nodes a move would favour whichever search overshoots it more. This is about 10,000.
static const Pace SEARCH_PACE = {.clock = 2000, .increment = 20, .nodes_per_second = 200000};

PlayFlags play_defaults(void) {
    // Runs on different machines must not play the same games. Short enough to type again.
    const int64_t seed = (int64_t)(fresh_seed() >> 24);
    return (PlayFlags){{.threads = cpu_count(), .seed = seed, .log = stdout}};
}

static Status resolve_pace(const char *time_control, bool compares_searches, Pace *pace) {
    if (pace->nodes && (time_control || pace->nodes_per_second))
        return failure("--nodes cannot be combined with --tc or --nps");
    if (time_control)
        return read_time_control(time_control, pace);
    if (pace->nodes_per_second)
        *pace = (Pace){0, SEARCH_PACE.clock, SEARCH_PACE.increment, pace->nodes_per_second};
    else if (!pace->nodes)
        *pace = compares_searches ? SEARCH_PACE : (Pace){DEFAULT_NODES};
    return success();
}

static Status read_openings(const char *text, OpeningKind *kind) {
    static const char *const NAMES[] = {[VARIED_OPENINGS] = "varied",
                                        [UNBALANCED_OPENINGS] = "unbalanced",
                                        [BALANCED_OPENINGS] = "balanced",
                                        [NATURAL_OPENINGS] = "natural"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (text_is(text_of(text), NAMES[i])) {
            *kind = (OpeningKind)i;
            return success();
        }
    }
    return failure("--openings takes varied, unbalanced, balanced or natural, not '%.80s'", text);
}

Status play_flags_resolve(PlayFlags *flags, bool compares_searches) {
    Status status = resolve_pace(flags->time_control, compares_searches, &flags->settings.pace);
    if (status.ok && flags->openings)
        status = read_openings(flags->openings, &flags->settings.openings);
    if (status.ok && flags->test) {
        status = read_hypotheses(flags->test, &flags->hypotheses);
        flags->settings.test = &flags->hypotheses;
    }
    return status;
}
