// A proof-number search for mates that alpha-beta prunes away: quiet keys, sacrifices and zugzwang.
//
// It ignores the evaluation, keeps its whole tree, and always grows it where the least seems left
// to prove, which is where the defender has few moves and the king little room. What it proves goes
// into the TT, so that alpha-beta finds the mate, and then shorter ones.
#pragma once

#include "engine/game.h"
#include "search/tt.h"

typedef struct ProofNode ProofNode;

// Starts zeroed but for `attacker`.
typedef struct {
    Color attacker;
    ProofNode *tree;
    uint32_t count;
    int64_t spent; // all that proof_advance has returned
} ProofSearch;

// Lists the moves of up to `nodes` more positions. Returns how many, which is 0 once the mate is
// proved or refuted, or if there is no more memory. Every call must be about the same game.
int proof_advance(ProofSearch *proof, const Game *game, int nodes);

// Whether so little seems left to prove that it is worth much more work.
bool proof_is_hopeful(const ProofSearch *proof);

// If the mate is proved, stores each position of the proof, as if searched to `depth`.
void proof_store(const ProofSearch *proof, const Game *game, const TranspositionTable *tt,
                 Depth depth);

void proof_destroy(ProofSearch *proof);
