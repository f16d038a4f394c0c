// When the proof searches for mates get their turn, and how long it is.
#pragma once

#include "search/mate/proof_number.h"
#include "search/worker.h"

// Between two iterations. Its nodes count as the worker's, and the worker may stop meanwhile.
void proof_take_turn(ProofSearch *proof, Worker *worker);
