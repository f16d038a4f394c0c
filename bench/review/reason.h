// Why a move was bad, in plain words that go no further than the engine's lines.
#pragma once

#include "bench/review/error_kind.h"
#include "bench/review/review.h"

typedef struct {
    char text[400];
} Sentence;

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
