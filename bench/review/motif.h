// The tactic by which a line wins a piece.
#pragma once

#include "bench/review/material_gain.h"

typedef enum { NO_MOTIF, HANGING, FORK, PIN, SKEWER, DISCOVERY, TRAP } MotifKind;

typedef struct {
    MotifKind kind;
    int ply;       // of the move that sets up the tactic, or else of the capture
    Square victim; // where the piece is taken
} Motif;

// `first_ply` is the winner's first move. The material gain must have a prize.
Motif motif_of(const Sequence *sequence, int first_ply, const MaterialGain *gain);

// The pieces, not pawns, whose owner must do something about the piece that has just moved.
Bitboard targets_of(const Position *after, Move move);

// As "a fork". Not for NO_MOTIF or HANGING.
const char *motif_name(MotifKind kind);
