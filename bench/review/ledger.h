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

// Empty if the comment has no such verdict in it.
Text find_verdict(Text comment, Fingerprint fingerprint);

// Whether the item opens a variation of bare moves with that fingerprint.
bool opens_line(const PgnGame *game, int index, Fingerprint fingerprint);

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
// goes into `storage`, which must be as large as all the comments and outlive their use.
Status remove_earlier_review(PgnGame *game, char *storage);
