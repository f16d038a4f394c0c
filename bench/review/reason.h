// Why a move was bad, in plain words, where the engine's lines prove it.
#pragma once

#include "bench/review/review.h"

typedef struct {
    char text[400];
} Sentence;

// For a marked move. Empty if the lines prove nothing that words can say.
Sentence reason_for(const Review *review, int ply);

// The mark, the reason and the better move: "Blunder. Allows mate in 2. Nf3 was best."
Sentence verdict_on(const Review *review, int ply);

// The last word of every verdict, and in no other place of it.
#define END_OF_VERDICT "best."

// Little is left but kings and pawns.
bool is_ending(const Position *position);
