// The tables on standard error.
#pragma once

#include "bench/review/totals.h"

void print_summary(const Review *review, int64_t number);
void print_totals(const Totals *totals, const char *player);
