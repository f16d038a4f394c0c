#include "bench/games/match_flags.h"

#include <stdlib.h>

enum { LONGEST_SECONDS = 86400, LARGEST_HYPOTHESIS = 1000 };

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

Status read_time_control(const char *text, Pace *pace) {
    char *slash = NULL;
    const long long moves = strtoll(text, &slash, 10);
    pace->period = *slash == '/' && moves > 0 && moves <= MAX_GAME_PLIES ? moves : 0;
    double seconds[2] = {0, 0};
    if (read_numbers(pace->period ? slash + 1 : text, '+', seconds) == 0 ||
        !(seconds[0] >= 0.001 && seconds[1] >= 0) ||
        seconds[0] + seconds[1] > (double)LONGEST_SECONDS)
        return failure("--tc takes a time control in seconds, such as 2+0.02 or 40/2, not '%.80s'",
                       text);
    pace->clock = (Milliseconds)(1000 * seconds[0] + 0.5);
    pace->increment = (Milliseconds)(1000 * seconds[1] + 0.5);
    return success();
}

Status read_hypotheses(const char *text, Hypotheses *hypotheses) {
    double elo[2];
    if (read_numbers(text, ',', elo) != 2 || !(elo[0] < elo[1]) || elo[0] < -LARGEST_HYPOTHESIS ||
        elo[1] > (double)LARGEST_HYPOTHESIS)
        return failure("--sprt takes a lower and a higher Elo, such as 0,8, not '%.80s'", text);
    *hypotheses = (Hypotheses){elo[0], elo[1]};
    return success();
}
