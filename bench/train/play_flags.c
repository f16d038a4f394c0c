#include "bench/train/play_flags.h"

#include "engine/os/cpu.h"

#include <math.h>
#include <stdlib.h>

// A number of nodes a move would favour whichever search overshoots it more. This is about 10,000.
static const Pace SEARCH_PACE = {.clock = 2000, .increment = 20, .nodes_per_second = 200000};

enum { LONGEST_SECONDS = 86400, LARGEST_HYPOTHESIS = 1000 };

PlayFlags play_defaults(void) {
    // Runs on different machines must not play the same games. Short enough to type again.
    const int64_t seed = (int64_t)(fresh_seed() >> 24);
    return (PlayFlags){{.threads = cpu_count(), .seed = seed, .log = stdout}};
}

// Reads one number, or two with the separator between them. Returns how many, or 0.
static int read_numbers(const char *text, char separator, double numbers[2]) {
    for (int count = 1; count <= 2; count++) {
        char *end = NULL;
        numbers[count - 1] = strtod(text, &end);
        if (end == text || *end != separator)
            return end != text && *end == '\0' ? count : 0;
        text = end + 1;
    }
    return 0;
}

static Status read_time_control(const char *text, Pace *pace) {
    char *slash = NULL;
    const long long moves = strtoll(text, &slash, 10);
    pace->period = *slash == '/' && moves > 0 && moves <= MAX_GAME_PLIES ? moves : 0;
    double seconds[2] = {0, 0};
    if (read_numbers(pace->period ? slash + 1 : text, '+', seconds) == 0 ||
        !(seconds[0] >= 0.001 && seconds[1] >= 0) ||
        seconds[0] + seconds[1] > (double)LONGEST_SECONDS)
        return failure("--tc takes a time control in seconds, such as 2+0.02 or 40/2, not '%.80s'",
                       text);
    pace->clock = llround(1000 * seconds[0]);
    pace->increment = llround(1000 * seconds[1]);
    return success();
}

static Status resolve_pace(const char *time_control, bool compares_searches, Pace *pace) {
    if (pace->ponders && !time_control)
        return failure("--ponder needs --tc");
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

static Status read_hypotheses(const char *text, Hypotheses *hypotheses) {
    double elo[2];
    if (read_numbers(text, ',', elo) != 2 || !(elo[0] < elo[1]) || elo[0] < -LARGEST_HYPOTHESIS ||
        elo[1] > (double)LARGEST_HYPOTHESIS)
        return failure("--sprt takes a lower and a higher Elo, such as 0,8, not '%.80s'", text);
    *hypotheses = (Hypotheses){elo[0], elo[1]};
    return success();
}

Status play_flags_resolve(PlayFlags *flags, bool compares_searches) {
    Status status = resolve_pace(flags->time_control, compares_searches, &flags->settings.pace);
    if (status.ok && flags->settings.price > 0 && (flags->settings.pace.clock || flags->test))
        status = failure("--price needs --nodes, and cannot be combined with --sprt");
    if (status.ok && flags->openings)
        status = read_openings(flags->openings, &flags->settings.openings);
    if (status.ok && flags->test) {
        status = read_hypotheses(flags->test, &flags->hypotheses);
        flags->settings.test = &flags->hypotheses;
    }
    return status;
}
