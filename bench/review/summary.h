// The tables on standard error.
#pragma once

#include "bench/review/tally.h"

typedef enum { OPENING, MIDDLEGAME, ENDING, WHOLE_GAME, GAME_PHASE_COUNT } GamePhase;

// Of the sides that are marked.
typedef struct {
    int64_t games;
    Tally phases[GAME_PHASE_COUNT];
} Totals;

void totals_add(Totals *totals, const Review *review);

void print_summary(const Review *review, int64_t number);
void print_totals(const Totals *totals, const char *player);
