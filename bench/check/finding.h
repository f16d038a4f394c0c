// All that `tura check` can find, with the reason why a GUI would care.
#pragma once

#include <stdbool.h>

typedef enum {
    // Faults: they lose a game, hang a client, or show a wrong move or score.
    CRASHES,
    NO_UCIOK,
    NO_FLUSH,
    NO_READYOK,
    MISSPELLS_KEYWORD,
    STOPS_ANSWERING,
    NO_QUIT,
    NO_BEST_MOVE,
    SECOND_BEST_MOVE,
    IGNORES_DEPTH,
    IGNORES_NODES,
    IGNORES_MOVE_TIME,
    IGNORES_MATE,
    OVERRUNS_CLOCK,
    READS_WRONG_CLOCK,
    SPENDS_INCREMENT,
    OVERRUNS_LAST_MOVE,
    OVERRUNS_LOW_CLOCK,
    THINKS_AT_ZERO,
    NEEDS_EVERY_FIELD,
    IGNORES_STOP,
    LOSES_EARLY_STOP,
    DEAF_WHILE_SEARCHING,
    STOPS_AT_ISREADY,
    ENDS_INFINITE,
    ENDS_PONDER,
    IGNORES_PONDER_HIT,
    LOSES_EARLY_PONDER_HIT,
    ILLEGAL_BEST_MOVE,
    NO_MOVE_IN_A_HURRY,
    ILLEGAL_PONDER_MOVE,
    ILLEGAL_LINE,
    MISSPELLS_MOVE,
    MISREADS_MOVES,
    MISREADS_LONG_GAME,
    KEEPS_OLD_POSITION,
    MISREADS_FEN,
    MISREADS_CASTLING,
    MISREADS_RIGHTS,
    MISREADS_EN_PASSANT,
    MISREADS_PROMOTION,
    MISREADS_CHESS960,
    GIVES_UP_NEAR_DRAW,
    INVENTS_MOVE,
    UNREADABLE_INFO,
    WRONG_MATE_SCORE,
    WRONG_SCORE_SIGN,

    FIRST_REMARK,
    NO_NAME = FIRST_REMARK,
    BAD_OPTION_LINE,
    GOES_PAST_LIMIT,
    IGNORES_SEARCH_MOVES,
    ENDS_INFINITE_AT_MATE,
    NO_SCORE_SHOWN,
    LINE_OF_ANOTHER_MOVE,
    MATE_IN_CENTIPAWNS,
    MISSES_SPECIAL_MATE,
    OUTLIVES_INPUT,
    FINDING_COUNT
} Finding;

typedef struct {
    const char *title, *reason;
} FindingText;

FindingText finding_text(Finding finding);

static inline bool is_fault(Finding finding) {
    return finding < FIRST_REMARK;
}
