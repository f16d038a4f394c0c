// Writes PGN in the standard's export form. The caller checks the stream for errors.
//
// Some readers take only one comment a move, after all its glyphs, and none after a variation. So
// comments in a row become one, and one that follows a variation goes just inside its end.
#pragma once

#include "engine/pgn/parse.h"

#include <stdio.h>

// Fails, and writes nothing, if the text would be too large to be read again.
Status pgn_write_game(FILE *stream, const PgnGame *game);

// Just as it came.
void pgn_write_source(FILE *stream, const PgnEntry *entry);

// A game is written anew, prose as lines that % escapes, and the rest just as it came.
void pgn_write_entry(FILE *stream, const PgnEntry *entry);

// As "12. Nf3" or "12... Nf6", or without `has_number` as "12. Nf3" or "Nf6".
typedef struct {
    char text[24];
} NumberedMove;
NumberedMove numbered_move(const Position *position, Move move, bool has_number);
