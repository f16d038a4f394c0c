#include "search/mate/proof_number.h"

#include "engine/movegen.h"
#include "engine/play.h"
#include "eval/material.h"

#include <stdlib.h>
#include <string.h>

// A guess at the work that it takes to prove a mate.
typedef int32_t Cost;

enum {
    PROVED = 0,
    // In ordinary positions the root passes this within some hundred nodes.
    HOPEFUL = 250,
    HOPELESS = 1 << 29,
    REPLY_COST = 5,
    FLIGHT_COST = 25, // for each square that the king can go to
    // For a capture by the defender, and again for each minor piece's worth that it takes.
    CAPTURE_COST = 5,
    // Without it, an endless row of checks would look like progress.
    PLY_COST = 1,
};

enum { MAX_TREE_NODES = 1 << 18, MAX_PROOF_PLIES = 40 };

// A position of the tree, known by the move that leads to it.
struct ProofNode {
    Cost cost;
    uint32_t first_child; // 0 until its moves are listed
    Move move;
    uint16_t child_count;
};

// One call's way down from the root.
typedef struct {
    ProofSearch *proof;
    int nodes_left;
    int root; // the root's index in `keys`
    Key keys[FIFTY_MOVES + MAX_PROOF_PLIES + 1];
} Descent;

static bool is_attacking(const ProofSearch *proof, const Position *position) {
    return position->side == proof->attacker;
}

// The attacker needs one move that mates, and the defender must be mated after all.
static void gather_cost(const ProofSearch *proof, ProofNode *node, bool attacks) {
    const ProofNode *children = proof->tree + node->first_child;
    Cost least = HOPELESS, sum = node->child_count > 0 ? PROVED : HOPELESS;
    for (int i = 0; i < node->child_count; i++) {
        least = min_int(least, children[i].cost);
        sum = min_int(sum + children[i].cost, HOPELESS);
    }
    node->cost = !attacks ? sum : least == PROVED ? PROVED : min_int(least + PLY_COST, HOPELESS);
}

// A mate never needs a position twice, so any repetition is given up.
static bool is_dead_end(const Descent *descent, const Position *position, int ply) {
    const int index = descent->root + ply;
    for (int back = 4; back <= min_int(position->halfmove_clock, index); back += 2)
        if (descent->keys[index - back] == position->key)
            return true;
    return ply >= MAX_PROOF_PLIES || position->halfmove_clock >= FIFTY_MOVES;
}

static Cost cost_of_attack(const Position *after) {
    const int replies = count_legal_moves(after);
    if (replies == 0)
        return in_check(after) ? PROVED : HOPELESS;
    const Bitboard flights = king_attacks(king_square(after, after->side)) &
                             ~after->by_color[after->side] & ~threatened_squares(after);
    return replies * REPLY_COST + count_squares(flights) * FLIGHT_COST;
}

static Cost cost_of_defence(const Position *before, Move move) {
    const int taken = piece_value(captured_type(before, move)) / piece_value(KNIGHT);
    return REPLY_COST + is_capture(before, move) * (1 + taken) * CAPTURE_COST;
}

static void list_children(Descent *descent, ProofNode *node, const Position *position, int ply) {
    ProofSearch *proof = descent->proof;
    const bool attacks = is_attacking(proof, position);
    MoveList legal;
    list_legal_moves(position, &legal);
    node->first_child = proof->count;
    for (int i = 0; i < legal.count; i++) {
        Position after;
        position_play(position, legal.moves[i], &after);
        const Cost cost = is_dead_end(descent, &after, ply + 1) ? HOPELESS
                          : attacks                             ? cost_of_attack(&after)
                                    : cost_of_defence(position, legal.moves[i]);
        proof->tree[proof->count++] = (ProofNode){.cost = cost, .move = legal.moves[i]};
        node->child_count++;
        if (cost == (attacks ? PROVED : HOPELESS))
            break;
    }
    gather_cost(proof, node, attacks);
    descent->nodes_left--;
}

static bool has_room(const ProofSearch *proof) {
    return proof->count + MAX_MOVES <= MAX_TREE_NODES;
}

// The attacker's most promising move, or the defence that is likeliest to refute it. `runner_up` is
// the cost at which the attacker would rather try another.
static ProofNode *choose_child(const ProofSearch *proof, const ProofNode *node, bool attacks,
                               Cost *runner_up) {
    ProofNode *first = proof->tree + node->first_child, *chosen = first;
    *runner_up = HOPELESS;
    for (ProofNode *child = first + 1; child < first + node->child_count; child++) {
        if (attacks)
            *runner_up = min_int(*runner_up, max_int(child->cost, chosen->cost) + 1);
        if (attacks ? child->cost < chosen->cost : child->cost > chosen->cost)
            chosen = child;
    }
    return chosen;
}

// Works on the node until its cost reaches `limit`, which saves going back to the root each time.
static void pursue(Descent *descent, ProofNode *node, const Position *position, int ply,
                   Cost limit) {
    const ProofSearch *proof = descent->proof;
    const bool attacks = is_attacking(proof, position);
    descent->keys[descent->root + ply] = position->key;
    if (node->first_child == 0)
        list_children(descent, node, position, ply);
    while (node->cost != PROVED && node->cost < limit && descent->nodes_left > 0 &&
           has_room(proof)) {
        Cost runner_up;
        ProofNode *child = choose_child(proof, node, attacks, &runner_up);
        Position after;
        position_play(position, child->move, &after);
        pursue(descent, child, &after, ply + 1,
               min_int(runner_up, limit - node->cost + child->cost));
        gather_cost(proof, node, attacks);
    }
}

int proof_advance(ProofSearch *proof, const Game *game, int nodes) {
    if (!proof->tree) {
        proof->tree = malloc(MAX_TREE_NODES * sizeof(ProofNode));
        if (!proof->tree)
            return 0;
        proof->tree[proof->count++] = (ProofNode){.cost = REPLY_COST};
    }
    Descent descent = {proof, nodes, game->earlier_count};
    memcpy(descent.keys, game->earlier, (size_t)game->earlier_count * sizeof(Key));
    pursue(&descent, proof->tree, &game->position, 0, HOPELESS);
    proof->spent += nodes - descent.nodes_left;
    return nodes - descent.nodes_left;
}

bool proof_is_hopeful(const ProofSearch *proof) {
    return proof->tree && proof->tree[0].cost < HOPEFUL;
}

// Returns the score for the side to move, with the mate counted from its position.
static Score store_proof(const ProofSearch *proof, const ProofNode *node, const Position *position,
                         const TranspositionTable *tt, Depth depth) {
    TtEntry entry = {NO_MOVE, mated_in(0), depth,
                     is_attacking(proof, position) ? LOWER_BOUND : UPPER_BOUND};
    for (int i = 0; i < node->child_count; i++) {
        const ProofNode *child = &proof->tree[node->first_child + i];
        if (child->cost != PROVED)
            continue;
        Position after;
        position_play(position, child->move, &after);
        const Score score = shift_mate(-store_proof(proof, child, &after, tt, depth), -1);
        if (score > entry.score)
            entry = (TtEntry){child->move, score, entry.depth, entry.bound};
    }
    tt_store(tt, position, 0, entry);
    return entry.score;
}

void proof_store(const ProofSearch *proof, const Game *game, const TranspositionTable *tt,
                 Depth depth) {
    if (proof->tree && proof->tree[0].cost == PROVED)
        store_proof(proof, proof->tree, &game->position, tt, depth);
}

void proof_destroy(ProofSearch *proof) {
    free(proof->tree);
}
