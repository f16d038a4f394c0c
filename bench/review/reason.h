// Why a move was bad, in plain words, where the engine's lines prove it.
#pragma once

#include "bench/review/review.h"

typedef struct {
    char text[400];
} Sentence;

typedef enum {
    UNEXPLAINED,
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
    char text[300]; // whole sentences; empty if the kind is UNEXPLAINED
    ErrorKind kind;
} Reason;

// For a marked move.
Reason reason_for(const Review *review, int ply);

// For a move that is not marked: the credit that it earns, or another remark. Mostly empty.
Sentence note_on(const Review *review, int ply);

// The mark, the reason and the better move: "Blunder. Allows mate in 2. Nf3 was best."
Sentence verdict_on(const Review *review, int ply);

// Whether a verdict or a note may start with this word.
bool opens_verdict(Text word);

// Little is left but kings and pawns.
bool is_ending(const Position *position);
