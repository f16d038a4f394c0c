// What the command line asks of a review.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/review/panel.h"

typedef struct {
    const char *input, *html, *puzzles, *syzygy; // paths; all but the first may be NULL
    const char *player;                          // may be NULL
    Color side;                                  // COLOR_COUNT for both
    PanelSettings panel;
    bool wants_help;
} ReviewRequest;

extern const char REVIEW_USAGE[];

Status read_review_request(Arguments arguments, ReviewRequest *request);

// Whether the request is about whoever played this side of the game.
bool is_asked_about(const ReviewRequest *request, const PgnGame *game, Color side);
