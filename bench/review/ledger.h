// What a review added to a game, so that a later one can take it out again.
//
// The tag TuraReview has an entry for each move with a verdict: its ply, three letters for the
// fingerprint of the verdict, three for each variation, and the number of a glyph that was added.
// What somebody has changed since has another fingerprint, and stays. 0.2.0 wrote the same facts as
// [%tura 5120 771 $4] before the verdict.
#pragma once

#include "engine/pgn/pgn.h"
#include "search/report.h"

#define LEDGER_TAG "TuraReview"
#define SCORE_COMMAND "[%eval"

// It does not depend on how the lines of a text are broken.
typedef uint16_t Fingerprint;
Fingerprint fingerprint_of_words(Text words);
Fingerprint fingerprint_of_line(const Line *line);

// The items of a move: itself, and all up to the next move of its line.
typedef struct {
    const PgnGame *game;
    int first, end;
} Span;

// Whether a verdict or a variation of bare moves among them has that fingerprint.
bool span_holds(Span span, Fingerprint fingerprint);

typedef struct {
    int count;                   // 0 if nothing was added
    Fingerprint fingerprints[3]; // of the verdict, and then of its variations
    Glyph glyph;
} Additions;

typedef struct {
    char text[24];
} LedgerEntry;
LedgerEntry ledger_entry(int ply, const Additions *added);

// Removes the main line's scores, and Tura's verdicts with their ledger. What is left of a comment
// goes into `storage`, which the caller frees after their last use.
Status remove_earlier_review(PgnGame *game, char **storage);
