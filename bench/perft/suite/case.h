// One entry of a suite: a position, and the counts that it should have.
#pragma once

#include "bench/perft/count/perft.h"
#include "bench/perft/line.h"

typedef struct {
    int depth;
    Count count;
} Expectation;

typedef struct {
    PerftLine line;
    char id[81];
    char warning[400]; // what was dropped from the position as impossible
    int count;
    Expectation expected[MAX_PERFT_DEPTH + 1];
} SuiteCase;

// Sets `tail` to what follows the FEN. Without a `tail`, nothing may follow it.
Status case_set_position(SuiteCase *entry, Text fen, Text *tail);

void case_set_id(SuiteCase *entry, Text id);

Status case_expect(SuiteCase *entry, Text depth, Text count);

// Values with names, from the columns of a table or the keys of an object. Zeroed, it is empty.
typedef enum { FEN_VALUE, DEPTH_VALUE, NODES_VALUE, ID_VALUE, VALUE_KINDS } ValueKind;

typedef struct {
    char values[VALUE_KINDS][200];
    int times_given[VALUE_KINDS];
} NamedValues;

// Letter case and punctuation do not matter. VALUE_KINDS if the name means nothing here.
ValueKind value_kind(Text name);

void values_add(NamedValues *values, Text name, Text value);

// Reads the position and its one count, or with `is_counted`, no count unless there is one.
Status case_from_values(SuiteCase *entry, const NamedValues *values, bool is_counted);

// Digits may be grouped in threes by the marks of any locale or programming language, in ASCII.
bool case_parse_count(Text text, Count *count);
