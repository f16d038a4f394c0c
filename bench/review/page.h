// Reviews as one web page that needs no other file.
//
// The viewer (page.html, page.css and page.js) comes first, and each game follows as data. HTML
// needs no closing tags, so the page is whole after every game.
#pragma once

#include "bench/review/review.h"

#include <stdio.h>

void page_start(FILE *stream);
void page_add_game(FILE *stream, const Review *review);
