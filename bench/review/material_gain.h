// What a line of play wins in material, once its exchanges are over.
#pragma once

#include "search/report.h"

// A reader cannot be asked to follow more.
enum { LONGEST_COMBINATION = 12 };

// A line with its positions, as far as a combination may go.
typedef struct {
    int length;
    Move moves[LONGEST_COMBINATION + 1];
    Position positions[LONGEST_COMBINATION + 2]; // before each move, and then the last
} Sequence;

// `first` goes before the line, unless it is NO_MOVE.
Sequence sequence_of(const Position *start, Move first, const Line *line);

// The plies up to the first mover's first move that is neither a check nor taken at once, so that
// the other side could be imagined to pass. 0 if there is none among its first four.
int plies_to_first_pause(const Sequence *sequence);

typedef struct {
    Score value;                  // for the winner; negative if the line loses material
    int plies;                    // until it is won; 0 if the line never comes to rest
    int gained[PIECE_TYPE_COUNT]; // negative for what was given. Minor pieces cancel each other.
    bool promotes;                // and the new piece is not taken at once
} MaterialGain;

// The plain count over the first plies.
MaterialGain gain_after(const Sequence *sequence, int plies, Color winner);

// What `winner` has at the first quiet moment where it has gained something. A later one counts
// instead if a third is soon given back, or if a pawn has led to much more. If it gains nothing,
// then the balance at the last quiet moment that is still fairly sure.
MaterialGain material_gain_of(const Sequence *sequence, Color winner);

// NO_PIECE_TYPE if nothing is gained.
PieceType greatest_prize(const MaterialGain *gain);

// As "a knight for two pawns" or "the exchange".
typedef struct {
    char text[200];
} GainText;
GainText gain_text(MaterialGain gain);
