#include "bench/review/page/advice.h"

const char *advice_on(ErrorKind kind) {
    static const char *const ADVICE[ERROR_KIND_COUNT] = {
        [ALLOWED_MATE] = "Look at every check that your opponent will have, and at where your king "
                         "can go.",
        [HUNG_PIECE] = "Before you move, see which of your pieces can be taken, and what guards "
                       "them.",
        [ALLOWED_FORK] = "Look for a square from which one enemy piece would attack two of yours.",
        [ALLOWED_PIN] = "Watch for two of your pieces on one line, above all the king and queen.",
        [ALLOWED_DISCOVERY] = "See what each enemy bishop, rook and queen would attack if the "
                              "piece in front of it moved.",
        [TRAPPED_PIECE] = "Check that each of your pieces has a safe square to go to.",
        [LOST_MATERIAL] = "Follow each exchange to its end, and count what both sides take.",
        [ALLOWED_PROMOTION] = "Count the moves that a passed pawn needs, and see what can stop it.",
        [IGNORED_THREAT] = "Ask what your opponent would play if you passed.",
        [ALLOWED_STRONG_REPLY] = "Find your opponent's best reply before you move: checks, "
                                 "captures, then threats.",
        [MISSED_MATE] = "Look at every check, even one that gives up a piece.",
        [MISSED_CAPTURE] = "Look at every capture, and at what your opponent has left unguarded.",
        [MISSED_TACTIC] = "Try the forcing moves first: checks, captures and double attacks.",
        [SPOILED_RESULT] = "Work the line out to its end, and watch for stalemate and perpetual "
                           "check.",
    };
    return ADVICE[kind] ? ADVICE[kind]
                        : "List several candidate moves, and compare them before you choose.";
}
