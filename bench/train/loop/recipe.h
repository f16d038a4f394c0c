// How much to play and how to train, for a network that has learned from so many positions.
#pragma once

#include "bench/games/elo.h"
#include "bench/games/opening.h"
#include "bench/train/fit/fit.h"

// How many new positions it takes to make a gain that a match can show.
int64_t recipe_positions(int64_t experience);

// For a user who names the least: that grows with the earlier positions in the folder.
int64_t recipe_positions_at_least(int64_t least, int64_t earlier);

// How many of the newest positions are worth training on.
int64_t recipe_window(int64_t experience);

// As in PlaySettings.
bool recipe_is_focused(int64_t experience);

int64_t recipe_match_nodes(int64_t experience, int64_t play_nodes);
OpeningKind recipe_match_openings(int64_t experience);
Hypotheses recipe_promotion(int64_t experience, bool has_grown);

// `current`, or what it should grow into by now.
Shape recipe_shape(Shape current, int64_t experience);

// For training on `positions`, which are a part of `experience`.
FitSettings recipe_fit(int64_t experience, int64_t positions);

// For a network that knows nothing yet.
Shape recipe_first_shape(void);
