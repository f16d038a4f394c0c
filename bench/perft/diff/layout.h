// Learns the layout of a program's answers from two whose counts are known.
#pragma once

#include "bench/perft/count/perft.h"
#include "bench/perft/diff/answer.h"

enum { MAX_HEARD_LINES = 200 };

typedef struct {
    char text[240];
} HeardLine;

// What a program printed, without the blank lines.
typedef struct {
    int count;
    HeardLine lines[MAX_HEARD_LINES];
} Transcript;

typedef struct {
    int depth;
    Division known;
    Transcript heard;
} Sample;

// The generator under test may count wrongly even here, so its answers need not be right.
typedef enum { NO_FIT, FITS_WITH_WRONG_COUNTS, FITS } Fit;

// Both samples are of the end of `line`, and the second is one ply deeper.
Fit layout_learn(const PerftLine *line, const Sample samples[2], Layout *layout);

// Whether a number in the line has this value.
bool line_holds(Text line, Count value);

// Reads a whole transcript.
void layout_read(const Layout *layout, const PerftLine *line, const Sample *sample, Answer *answer);
