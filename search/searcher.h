// The search as its users see it: a TT, some threads, and an evaluation.
//
// Searchers share nothing, so several can run in one process. Use each from one thread at a time;
// only the Control may be touched during a search.
#pragma once

#include "engine/game.h"
#include "engine/os/tier.h"
#include "eval/nnue/network.h"
#include "search/endgame.h"
#include "search/params.h"
#include "search/report.h"

#include <stddef.h>

typedef struct Searcher Searcher;

// One thread, material evaluation and the best CPU tier.
Status searcher_create(size_t tt_megabytes, Searcher **searcher);

// Accepts NULL.
void searcher_destroy(Searcher *searcher);

// On failure the earlier setting stays.
Status searcher_resize_tt(Searcher *searcher, size_t megabytes);
Status searcher_set_threads(Searcher *searcher, int count);

// NULL selects material alone. The network must outlive its use. Forgets all, since stored scores
// belong to the evaluation that made them.
void searcher_set_network(Searcher *searcher, const Network *network);

// The tablebases must outlive their use. Forgets all.
void searcher_set_endgame(Searcher *searcher, EndgameSettings settings);

const Network *searcher_network(const Searcher *searcher);
const WdlModel *searcher_wdl_model(const Searcher *searcher);
const Params *searcher_params(const Searcher *searcher);
void searcher_set_params(Searcher *searcher, const Params *params);

void searcher_set_tier(Searcher *searcher, Tier tier);

// Clears the TT and the histories. After it, one thread repeats a search exactly, unless the
// clock ends it.
void searcher_forget(Searcher *searcher);

// Blocks until a limit is reached or `control` says stop. `control` and `observer` may be NULL.
SearchResult searcher_run(Searcher *searcher, const Game *game, const Limits *limits,
                          const Control *control, const Observer *observer);

// What the evaluation adds to the material balance, for the side to move.
Score searcher_positional(Searcher *searcher, const Position *position);
