// A suite's line as a row of a table, with cells parted by commas, semicolons, tabs or bars.
#pragma once

#include "bench/perft/suite/case.h"

// Whether it names a column of FENs and columns of counts, as "FEN,Depth,Nodes" and "fen;D1;D2" do.
bool is_header(Text line);

Status row_read_named(Text header, Text line, SuiteCase *entry);

// Whether it is a FEN and then numbers with no label: "FEN,6,30,210" or "FEN; 3; 210;".
bool is_bare_row(Text line);

// What such numbers are: the counts of depths 1, 2 and so on, or a depth and its count. The values
// are votes, which add up over a file.
typedef enum { DEPTH_AND_COUNT = -1, UNDECIDED, COUNTS_BY_DEPTH } RowMeaning;

// What this one line suggests. `entry` is room to work in.
RowMeaning row_meaning(Text line, SuiteCase *entry);

Status row_read_bare(Text line, RowMeaning meaning, SuiteCase *entry);

// Refuses a last count whose depth had no label and looks like a count itself, as in "20 400".
// Counting to that depth would never end.
Status check_bare_depth(const SuiteCase *entry);
