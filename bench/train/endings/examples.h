// Random positions of a learned ending, with their results from the tablebases.
#pragma once

#include "engine/base/random.h"
#include "eval/endings/learned.h"
#include "search/syzygy/tablebases.h"

typedef struct {
    EndingInputs inputs;
    bool wins[COLOR_COUNT]; // within the fifty-move rule
} Example;

// Fails if a table is missing.
Status make_examples(Tablebases *tablebases, const LearnedEnding *learned, Random *random,
                     Example *examples, int count);
