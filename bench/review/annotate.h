// A review in PGN.
//
// A verdict's comment begins with a command, [%tura 5120 771 $4], with fingerprints of the verdict
// and of its variation, and the glyph that was added. GUIs hide such commands, and a later review
// finds its own work by them.
#pragma once

#include "bench/review/review.h"

#include <stdio.h>

// Removes the main line's scores and Tura's verdicts, and signs the game. What is left of a comment
// goes into `storage`, which must be as large as all the comments and outlive their use.
void prepare_for_review(PgnGame *game, char *storage);

void write_annotated(FILE *stream, const Review *review);
