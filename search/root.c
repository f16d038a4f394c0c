#include "search/root.h"

#include "engine/movegen.h"

#include <string.h>

static void add_move(Root *root, JudgedMove judged, Score eval) {
    root->moves[root->count++] =
        (RootMove){.variation = {.score = eval, .line = {1, {judged.move}}},
                   .average_score = NO_SCORE,
                   .judged = judged};
}

void root_start(Root *root, const Position *position, const MoveList *allowed,
                const RootRanking *ranking, Score eval) {
    MoveList legal;
    list_legal_moves(position, &legal);
    root->count = root->settled = 0;
    root->first_to_try = NO_MOVE;
    root->has_all_moves = allowed->count == 0 && ranking->count == 0;
    for (int i = 0; i < ranking->count; i++)
        add_move(root, ranking->moves[i], eval);
    for (int i = 0; i < legal.count && ranking->count == 0; i++)
        if (allowed->count == 0 || move_list_contains(allowed, legal.moves[i]))
            add_move(root, (JudgedMove){legal.moves[i], 0, NO_SCORE}, eval);
}

RootMove *root_find(Root *root, Move move) {
    const RootMove *first = &root->moves[root->settled];
    for (int i = root->settled; i < root->count && root->moves[i].judged.rank == first->judged.rank;
         i++)
        if (root->moves[i].variation.line.moves[0] == move)
            return &root->moves[i];
    return NULL;
}

// The others keep their order, so that a search cut short still has its earlier lines at the top.
static void move_up(RootMove *from, RootMove *to) {
    const RootMove kept = *from;
    memmove(to + 1, to, (size_t)(from - to) * sizeof *to);
    *to = kept;
}

void root_accept(Root *root, const Variation *variation) {
    root->first_to_try = first_move(variation);
    RootMove *place = root_find(root, root->first_to_try);
    place->variation = *variation;
    move_up(place, &root->moves[root->settled]);
}

// If time runs out now, this is the move to play. But a mate is reported only with its whole line,
// so a bound never replaces a mate and never claims one.
void root_fail_high(Root *root, Move move, Score bound, Depth depth) {
    const Variation *leader = &root->moves[root->settled].variation;
    root->first_to_try = move;
    if (move == first_move(leader) || is_win(leader->score) || is_loss(bound))
        return;
    const Score score = !is_win(bound) ? bound : is_loss(leader->score) ? DRAW : leader->score;
    root_accept(root, &(Variation){score, depth, leader->selective_depth, {1, {move}}, true});
}

void root_settle(Root *root) {
    RootMove *found = &root->moves[root->settled++], *place = found;
    while (place > root->moves && found->judged.rank == place[-1].judged.rank &&
           found->variation.score > place[-1].variation.score)
        place--;
    move_up(found, place);
}

void root_remember(Root *root) {
    memcpy(root->remembered, root->moves, (size_t)root->count * sizeof(RootMove));
}

void root_recall(Root *root) {
    memcpy(root->moves, root->remembered, (size_t)root->count * sizeof(RootMove));
}
