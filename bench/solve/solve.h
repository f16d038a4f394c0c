// Searches the problems of a test suite, and judges the answers.
#pragma once

#include "bench/solve/suite.h"
#include "search/searcher.h"

typedef struct {
    bool solved;     // the answer meets all that the problem asks
    bool found_mate; // it has the mate that the problem asks for, though perhaps a longer one
    bool false_mate; // it has a mate score, but its line does not end in that mate
    int points, possible_points;
} Judgement;

// Without `bm`, the moves with the most points are the best ones. A mate counts if it is as short
// as the one asked for, or shorter, and its line plays out to checkmate.
Judgement judge_answer(const Problem *problem, const Variation *answer);

// Searches with nothing remembered, so that no answer depends on the problems before it.
SearchResult solve_problem(Searcher *searcher, const Problem *problem, const Limits *limits);
