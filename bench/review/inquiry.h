// The questions that a review asks of a searcher about one turn. Each writes only to that turn.
#pragma once

#include "bench/review/review.h"
#include "search/searcher.h"

typedef struct {
    Searcher *searcher;
    const Limits *limits; // of the first look at a position
    Review *review;
    int ply;
} Inquiry;

// The best line, at the first look and at a deeper one.
void first_look(Inquiry *inquiry);
void confirm(Inquiry *inquiry);

// These three are for a marked move.
void find_threats(Inquiry *inquiry);
void find_good_moves(Inquiry *inquiry);
void find_whether_one_answer(Inquiry *inquiry);

// Whether the board and the scores leave it open that the move played earns credit.
bool may_earn_credit(const Review *review, int ply);
void find_credit(Inquiry *inquiry);
