// Tells games from the titles and remarks that people put between them.
#pragma once

#include "engine/pgn/scan.h"

// Where the first game begins, with a tag or with moves. The end of the text if none does.
const char *pgn_find_game(Text text);

// These two are for a line that follows moves with no result, of which the last had `last_number`.
// Whether it is words, and not more moves with a slip in them.
bool starts_with_prose(Text text, bool follows_blank_line, int last_number);
// Where those moves go on or get their result after all, up to the next game. NULL if they do not.
const char *find_resumption(Text text, const char *next_game, int last_number);

bool is_first_move_number(const PgnToken *token);

bool is_blank_prose(Text prose);

// Whether it belongs to the game that follows it. Lines that % escapes belong to none.
bool is_title(Text prose);

// Whether a word of it is the board of a FEN.
bool holds_position(Text prose);
