#include "bench/perft/diff/diff.h"

#include <string.h>

int diff_find_legal(const Difference *difference, MoveText move) {
    const MoveList *legal = &difference->ours.moves;
    for (int i = 0; i < legal->count; i++)
        if (strcmp(move_to_uci(legal->moves[i], difference->line.variant).text, move.text) == 0)
            return i;
    return NOT_LEGAL;
}

static bool has_right_moves(const TestedEngine *tested, const Difference *difference,
                            const Answer *theirs) {
    if (!tested->layout.lists_moves)
        return difference->depth > 1 || counts_equal(theirs->total, difference->ours.total);
    const MoveList *legal = &difference->ours.moves;
    for (int i = 0; i < legal->count; i++)
        if (answer_find(theirs, move_to_uci(legal->moves[i], difference->line.variant)) ==
            NOT_LISTED)
            return false;
    return theirs->count == legal->count;
}

// The moves are taken in the program's order: a move that it takes back wrongly spoils the next.
static DifferenceKind classify(const TestedEngine *tested, Difference *difference) {
    const Answer *theirs = &difference->theirs;
    if (!has_right_moves(tested, difference, theirs))
        return WRONG_MOVES;
    for (int i = 0; i < theirs->count; i++) {
        const int index = diff_find_legal(difference, theirs->moves[i]);
        difference->move = difference->ours.moves.moves[index];
        if (!counts_equal(difference->ours.counts[index], theirs->counts[i]))
            return WRONG_COUNT;
    }
    return counts_equal(difference->ours.total, theirs->total) ? NO_DIFFERENCE : WRONG_TOTAL;
}

static Status compare(Perft *perft, TestedEngine *tested, const PerftLine *line, int depth,
                      Difference *difference) {
    difference->kind = NO_DIFFERENCE;
    difference->line = *line;
    difference->depth = depth;
    difference->misplayed = NONE_MISPLAYED;
    Status status = tested_divide(tested, line, depth, &difference->theirs);
    if (status.ok)
        status = perft_divide(perft, &line->end.position, depth, &difference->ours);
    if (status.ok)
        difference->kind = classify(tested, difference);
    return status;
}

static Status compare_after(Perft *perft, TestedEngine *tested, const Difference *above, Move move,
                            Difference *below) {
    PerftLine longer = above->line;
    line_play(&longer, move);
    return compare(perft, tested, &longer, above->depth - 1, below);
}

// Leaves NO_DIFFERENCE in `below` if the fault shows no nearer to its cause. A program that prints
// only totals is asked for the number of moves, and then for the total after each.
static Status step_down(Perft *perft, TestedEngine *tested, const Difference *above,
                        Difference *below) {
    below->kind = NO_DIFFERENCE;
    if (above->depth > 1 && above->kind == WRONG_COUNT)
        return compare_after(perft, tested, above, above->move, below);
    if (above->kind != WRONG_TOTAL || tested->layout.lists_moves)
        return success();
    Status status = compare(perft, tested, &above->line, 1, below);
    for (int i = 0; status.ok && below->kind == NO_DIFFERENCE && i < above->ours.moves.count; i++)
        status = compare_after(perft, tested, above, above->ours.moves.moves[i], below);
    return status;
}

// A program that lists the right moves when given the position as a FEN has a sound generator, and
// lost its way while playing the line. Starting ever earlier shows the move that leads it astray.
static Status find_misplayed(TestedEngine *tested, Difference *difference) {
    const int length = tested->asking.plays_moves ? difference->line.length : 0;
    for (int skipped = length; length > 0 && skipped >= 0; skipped--) {
        const PerftLine rest = line_without_first(&difference->line, skipped);
        Answer answer;
        const Status status = tested_divide(tested, &rest, difference->depth, &answer);
        if (!status.ok)
            return status;
        if (!has_right_moves(tested, difference, &answer)) {
            difference->misplayed = skipped < length ? skipped : NONE_MISPLAYED;
            break;
        }
    }
    return success();
}

Status diff_follow(Perft *perft, TestedEngine *tested, const PerftLine *line, int depth,
                   Difference *difference) {
    Status status = compare(perft, tested, line, depth, difference);
    while (status.ok && difference->kind != NO_DIFFERENCE) {
        Difference below;
        status = step_down(perft, tested, difference, &below);
        if (below.kind == NO_DIFFERENCE)
            break;
        *difference = below;
    }
    return status.ok && difference->kind == WRONG_MOVES ? find_misplayed(tested, difference)
                                                        : status;
}

Status diff_find(Perft *perft, TestedEngine *tested, const PerftLine *line, int depth,
                 Difference *difference) {
    Status status = diff_follow(perft, tested, line, depth, difference);
    if (!status.ok || difference->kind == NO_DIFFERENCE || !tested->stays)
        return status;
    tested_end(tested);
    Difference afresh;
    status = compare(perft, tested, &difference->line, difference->depth, &afresh);
    if (status.ok && afresh.kind == NO_DIFFERENCE)
        difference->kind = LEFT_OVER;
    return status;
}
