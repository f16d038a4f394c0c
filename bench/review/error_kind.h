// The kinds of error, by which a player's errors are sorted.
#pragma once

typedef enum {
    UNEXPLAINED, // the lines show only who stands better
    ALLOWED_MATE,
    HUNG_PIECE,
    ALLOWED_FORK,
    ALLOWED_PIN, // or a skewer
    ALLOWED_DISCOVERY,
    TRAPPED_PIECE,
    LOST_MATERIAL, // in any other way
    ALLOWED_PROMOTION,
    IGNORED_THREAT,
    ALLOWED_STRONG_REPLY,
    MISSED_MATE,
    MISSED_CAPTURE,
    MISSED_TACTIC,
    MISSED_STRONG_MOVE,
    SPOILED_RESULT, // a win drawn, or a drawn ending lost
    ERROR_KIND_COUNT
} ErrorKind;

// As a heading over such errors: "Pieces left hanging".
const char *error_kind_name(ErrorKind kind);

typedef struct {
    char text[360]; // whole sentences; empty for an inaccuracy that no tactic explains
    ErrorKind kind;
    // The mate or the material that was missed, without the moves. Or empty.
    struct {
        char text[220];
    } goal;
} Reason;
