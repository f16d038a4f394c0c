// Turns a template such as "setboard {fen}; divide {depth}" into what another program is sent.
#pragma once

#include "bench/client/child.h"
#include "bench/perft/line.h"

// How a program is asked for a count.
typedef struct {
    // {depth}, {fen} and {moves} are filled in, and a semicolon starts a new line. Without {fen},
    // UCI's `position` goes first.
    const char *template;
    bool as_arguments; // and not on its input
    bool plays_moves;  // otherwise it gets the FEN at the end of the moves
    bool names_start;  // the line begins at the ordinary start, which is told as `startpos`
} Asking;

// Fails unless the template has {depth}, and nothing unknown in braces.
Status template_check(const char *template);

// Whether the template gives the program any way to be told moves.
bool template_carries_moves(const char *template);

// The lines for its input, with no line end after the last.
LineText question_text(const Asking *asking, const PerftLine *line, int depth);

// Each word of the template is one argument, whatever is filled in. An empty one is left out.
Status question_arguments(const Asking *asking, const PerftLine *line, int depth, Words *words);

// For a message: the same on one line, with arguments quoted as for a shell.
LineText question_shown(const Asking *asking, const PerftLine *line, int depth);
