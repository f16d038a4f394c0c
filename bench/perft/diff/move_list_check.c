#include "bench/perft/diff/move_list_check.h"

#include "bench/cli/output.h"
#include "bench/games/long_game.h"

// Two positions of a game hardly ever have the same count at this depth.
enum { DEPTH = 2 };

typedef struct {
    Perft *perft;
    TestedEngine *tested;
    LongGame game;
    Status status;
} Reading;

static PerftLine first_plies(const Reading *reading, int plies) {
    PerftLine line;
    ParsedFen parsed;
    line_start(&line, text_of("startpos"), &parsed);
    for (int i = 0; i < plies; i++)
        line_play(&line, reading->game.moves[i]);
    return line;
}

// The count is held against the program's own for the FEN, so that only its reading is on trial.
static bool reads_right(Reading *reading, int plies) {
    TestedEngine *tested = reading->tested;
    const PerftLine line = first_plies(reading, plies);
    const Asking asking = tested->asking;
    Answer by_fen, by_moves;
    tested->asking.plays_moves = tested->asking.names_start = false;
    reading->status = tested_divide(tested, &line, DEPTH, &by_fen);
    tested->asking = asking;
    if (reading->status.ok)
        reading->status = tested_divide(tested, &line, DEPTH, &by_moves);
    return reading->status.ok && counts_equal(by_fen.total, by_moves.total);
}

// The length of a list that it misreads, though it reads one of a move less. 0 if there is none.
static int find_misread_length(Reading *reading) {
    int right = 0, wrong = 1;
    while (reads_right(reading, wrong)) {
        if (wrong == LONG_GAME_PLIES)
            return 0;
        right = wrong;
        wrong = min_int(2 * wrong, LONG_GAME_PLIES);
    }
    while (reading->status.ok && wrong - right > 1) {
        const int middle = (right + wrong) / 2;
        *(reads_right(reading, middle) ? &right : &wrong) = middle;
    }
    return wrong;
}

static bool passes(Reading *reading, const char *name) {
    const int plies = find_misread_length(reading);
    print_line("%s  %s", plies == 0 ? "ok    " : "FAILED", name);
    if (plies == 0 || !reading->status.ok)
        return plies == 0;
    const PerftLine line = first_plies(reading, plies);
    printf("\nFEN:     %s\nCommand: %s\n\n", stage_fen(&line.end, line.variant).text,
           question_shown(&reading->tested->asking, &line, DEPTH).text);
    puts("Given the FEN alone, the engine counts something else.");
    if (plies == 1)
        puts("It does not play the moves of this command, which is how a GUI sends every game.");
    else
        printf(
            "It reads the first %d moves right. Look at the size of its input buffer and of its\n"
            "history, and at how it plays the next one, %s.\n",
            plies - 1, move_to_uci(line.moves[plies - 1], line.variant).text);
    return false;
}

// One that does not may count whatever it had before, or give up.
static bool knows_start(const Reading *reading) {
    const PerftLine start = first_plies(reading, 0);
    Answer answer;
    Division known;
    return tested_divide(reading->tested, &start, DEPTH, &answer).ok &&
           perft_divide(reading->perft, &start.end.position, DEPTH, &known).ok &&
           counts_equal(answer.total, known.total);
}

Status move_list_check_run(Perft *perft, TestedEngine *tested, bool *passed) {
    Reading reading = {perft, tested, make_long_game(), success()};
    const Asking usual = tested->asking;
    *passed = !usual.plays_moves || passes(&reading, "a long list of moves");
    // A program that is no UCI engine yet may well know FENs alone.
    if (!*passed || strstr(usual.template, "{fen}") || !(tested->knows_uci || usual.plays_moves))
        return reading.status;
    tested->asking.plays_moves = tested->asking.names_start = true;
    if (knows_start(&reading))
        *passed = passes(&reading, "moves after startpos");
    else
        remark("it does not know 'position startpos', which every GUI sends");
    tested->asking = usual;
    return reading.status;
}
