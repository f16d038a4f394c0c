// What one line shows, in words: the refutation of a move, or the better line that it missed.
//
// Material is always counted over the very moves that are quoted, and for a refutation over the
// marked move before them.
#pragma once

#include "bench/review/error_kind.h"
#include "bench/review/material_gain.h"
#include "bench/review/review.h"

typedef struct Story {
    bool is_missed;
    Sequence line; // from the position before the marked move
    int first;     // the winner's first ply in it
    Color winner;
    Score score; // for the winner
    Score fall;  // what the marked move cost
    MaterialGain gain;
    const Threat *threat;
    const struct Story *other;
    const char *verb; // what the marked move does to the line, as "Allows"
} Story;

void stories_of(const Turn *turn, Story *allowed, Story *missed);

// Each adds a sentence without its full stop and sets the kind, or returns false.
typedef bool Teller(const Story *story, Reason *reason);

Teller tell_of_mate;
// These three explain the fall in score by themselves.
Teller tell_of_tactic, tell_of_mate_threat, tell_of_combination;
// These say what the line does show.
Teller tell_of_small_gain, tell_of_double_attack, tell_of_threat, tell_of_checks, tell_of_asset,
    tell_of_plan;
// This one says only who stands how well, and never fails if the line has a move.
Teller tell_of_outcome;

#define say(sentence, ...) string_append((sentence)->text, sizeof(sentence)->text, __VA_ARGS__)
