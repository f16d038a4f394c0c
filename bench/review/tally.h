// How well one side played, over a game or many.
#pragma once

#include "bench/review/review.h"

typedef struct {
    int64_t moves, centipawns_lost, marks[MARK_COUNT];
    double weights, weighted_accuracy, inverse_accuracy; // sums
} Tally;

void tally_ply(Tally *tally, const Review *review, int ply);
Tally tally_of(const Review *review, Color side);

// Both need a move at least. Accuracy is from 0 to 100.
double tally_accuracy(const Tally *tally);
double tally_average_loss(const Tally *tally);
