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

enum { MAX_LEADS = 1 << 18, MAX_PROOF_PLIES = 40 };

// A position of the tree, known by the move that leads to it.
struct Lead {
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
static void gather_cost(const ProofSearch *proof, Lead *lead, bool attacks) {
    const Lead *children = proof->leads + lead->first_child;
    Cost least = HOPELESS, sum = lead->child_count > 0 ? PROVED : HOPELESS;
    for (int i = 0; i < lead->child_count; i++) {
        least = min_int(least, children[i].cost);
        sum = min_int(sum + children[i].cost, HOPELESS);
    }
    lead->cost = !attacks ? sum : least == PROVED ? PROVED : min_int(least + PLY_COST, HOPELESS);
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

static void list_children(Descent *descent, Lead *lead, const Position *position, int ply) {
    ProofSearch *proof = descent->proof;
    const bool attacks = is_attacking(proof, position);
    MoveList legal;
    list_legal_moves(position, &legal);
    lead->first_child = proof->count;
    for (int i = 0; i < legal.count; i++) {
        Position after;
        position_play(position, legal.moves[i], &after);
        const Cost cost = is_dead_end(descent, &after, ply + 1) ? HOPELESS
                          : attacks                             ? cost_of_attack(&after)
                                    : cost_of_defence(position, legal.moves[i]);
        proof->leads[proof->count++] = (Lead){.cost = cost, .move = legal.moves[i]};
        lead->child_count++;
        if (cost == (attacks ? PROVED : HOPELESS))
            break;
    }
    gather_cost(proof, lead, attacks);
    descent->nodes_left--;
}

static bool has_room(const ProofSearch *proof) {
    return proof->count + MAX_MOVES <= MAX_LEADS;
}

// The attacker's most promising move, or the defence that is likeliest to refute it. `rival` is the
// cost at which the attacker would rather try another.
static Lead *choose_child(const ProofSearch *proof, const Lead *lead, bool attacks, Cost *rival) {
    Lead *first = proof->leads + lead->first_child, *chosen = first;
    *rival = HOPELESS;
    for (Lead *child = first + 1; child < first + lead->child_count; child++) {
        if (attacks)
            *rival = min_int(*rival, max_int(child->cost, chosen->cost) + 1);
        if (attacks ? child->cost < chosen->cost : child->cost > chosen->cost)
            chosen = child;
    }
    return chosen;
}

// Works on the lead until its cost reaches `limit`, which saves going back to the root each time.
static void pursue(Descent *descent, Lead *lead, const Position *position, int ply, Cost limit) {
    const ProofSearch *proof = descent->proof;
    const bool attacks = is_attacking(proof, position);
    descent->keys[descent->root + ply] = position->key;
    if (lead->first_child == 0)
        list_children(descent, lead, position, ply);
    while (lead->cost != PROVED && lead->cost < limit && descent->nodes_left > 0 &&
           has_room(proof)) {
        Cost rival;
        Lead *child = choose_child(proof, lead, attacks, &rival);
        Position after;
        position_play(position, child->move, &after);
        pursue(descent, child, &after, ply + 1, min_int(rival, limit - lead->cost + child->cost));
        gather_cost(proof, lead, attacks);
    }
}

int proof_advance(ProofSearch *proof, const Game *game, int nodes) {
    if (!proof->leads) {
        proof->leads = malloc(MAX_LEADS * sizeof(Lead));
        if (!proof->leads)
            return 0;
        proof->leads[proof->count++] = (Lead){.cost = REPLY_COST};
    }
    Descent descent = {proof, nodes, game->earlier_count};
    memcpy(descent.keys, game->earlier, (size_t)game->earlier_count * sizeof(Key));
    pursue(&descent, proof->leads, &game->position, 0, HOPELESS);
    return nodes - descent.nodes_left;
}

bool proof_is_hopeful(const ProofSearch *proof) {
    return proof->leads && proof->leads[0].cost < HOPEFUL;
}

typedef struct {
    const ProofSearch *proof;
    const TranspositionTable *tt;
    Depth depth;
} Report;

// Returns the score for the side to move, with the mate counted from its position.
static Score store_proof(const Report *report, const Lead *lead, const Position *position) {
    TtEntry entry = {NO_MOVE, mated_in(0), report->depth,
                     is_attacking(report->proof, position) ? LOWER_BOUND : UPPER_BOUND};
    for (int i = 0; i < lead->child_count; i++) {
        const Lead *child = &report->proof->leads[lead->first_child + i];
        if (child->cost != PROVED)
            continue;
        Position after;
        position_play(position, child->move, &after);
        const Score score = shift_mate(-store_proof(report, child, &after), -1);
        if (score > entry.score)
            entry = (TtEntry){child->move, score, entry.depth, entry.bound};
    }
    tt_store(report->tt, position, 0, entry);
    return entry.score;
}

void proof_store(const ProofSearch *proof, const Game *game, const TranspositionTable *tt,
                 Depth depth) {
    if (proof->leads && proof->leads[0].cost == PROVED)
        store_proof(&(Report){proof, tt, depth}, proof->leads, &game->position);
}

void proof_destroy(ProofSearch *proof) {
    free(proof->leads);
}
