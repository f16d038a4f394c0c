// Writes PGN in the standard's export form. The caller checks the stream for errors.
//
// Tags and comments keep their bytes, so one that is longer than a line makes that line too long.
#pragma once

#include "engine/pgn/parse.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    const PgnGame *game;
    PgnWalk walk;
    size_t column;
    int unwritten_opens; // a parenthesis stays on the line of what follows it
    bool needs_number;
} PgnWriter;

// A game in three steps, so that items can be left out and added. The first writes the tags.
void pgn_write_start(PgnWriter *writer, FILE *stream, const PgnGame *game);
void pgn_write_item(PgnWriter *writer, const PgnItem *item);
void pgn_write_finish(PgnWriter *writer);

// A comment that may be broken into lines between its words. It must hold no closing brace.
void pgn_write_remark(PgnWriter *writer, const char *words);

// A game is written anew, prose as lines that % escapes, and the rest just as it came.
void pgn_write_entry(FILE *stream, const PgnEntry *entry);

// As "12. Nf3" or "12... Nf6", or without `has_number` as "12. Nf3" or "Nf6".
typedef struct {
    char text[24];
} NumberedMove;
NumberedMove numbered_move(const Position *position, Move move, bool has_number);
