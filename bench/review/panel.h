// A panel of searchers, one for each thread, that goes through a game together.
//
// They share nothing, and each piece of work starts with a searcher that has forgotten all. So with
// a limit of nodes or depth, the result does not depend on how many there are.
#pragma once

#include "bench/cli/analyst.h"
#include "bench/review/review.h"

typedef struct {
    AnalystSettings analyst; // each of its threads gets a table of that size
    EndgameSettings endgame;
    Limits limits; // of the first look at a position
    bool seeks_answers, seeks_puzzles;
    // Called on the thread that called panel_review, with the share of the game that is done.
    void (*on_progress)(void *context, double share);
    void *context;
} PanelSettings;

typedef struct Panel Panel;

// The settings must outlive the panel. Close it even if this fails.
Status panel_open(const PanelSettings *settings, Panel **panel);
void panel_close(Panel *panel);

// Searches every position, and then looks deeper on both sides of each move that may be an error.
// Smaller searches then find what the reasons, the credits and the answers need.
void panel_review(Panel *panel, Review *review);
