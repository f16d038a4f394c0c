// Tells the caller's observer what a worker has found.
#pragma once

#include "search/worker.h"

// The root move of that index, as the caller is told of it.
Variation variation_at(const Worker *worker, int index);

// Each of the wanted lines.
void report_variations(const Worker *worker);

// In the middle of an iteration, since a long search would else show a refuted move until it ends.
void report_new_best(const Worker *worker);

// A position of the tree.
void report_glimpse(const Worker *worker, const Position *position);

// The root move that is about to be searched.
void report_root_move(const Worker *worker, Move move, int number);
