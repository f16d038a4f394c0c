// Reviews as one web page that needs no other file.
//
// The viewer comes first, and each game follows as data. HTML needs no closing tags, so the page is
// whole after every game.
#pragma once

#include "bench/review/totals.h"

#include <stdio.h>

// `subject` names the player or the side that the review is about. It is NULL if that is everybody.
void page_start(FILE *stream, const char *subject);

// The totals include this game.
void page_add_game(FILE *stream, const Review *review, const Totals *totals);
