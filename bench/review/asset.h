// The lasting things that a line may bring a side, other than material.
#pragma once

#include "bench/review/material_gain.h"

typedef struct {
    int plies;         // of the line until it is there; 0 if there is none
    const char *words; // as "makes a passed pawn"
} Asset;

// The weightiest one that `winner` gets early in `line` and keeps, and does not get in `other`.
// Both lines start from the same position.
Asset asset_of(const Sequence *line, const Sequence *other, Color winner);
