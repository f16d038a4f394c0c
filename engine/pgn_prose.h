// Tells games from the titles and remarks that people put between them.
#pragma once

#include "engine/pgn_scan.h"

// Where the first game begins, with a tag or with moves. The end of the text if none does.
const char *pgn_find_game(Text text);

// A word that is not even a mistyped move.
bool is_plain_word(const PgnToken *token);

bool is_blank_prose(Text prose);

// Whether a word of it is the board of a FEN.
bool holds_position(Text prose);
