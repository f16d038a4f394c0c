#include "bench/perft/diff/shrink.h"

#include <string.h>

static bool is_mislisted(const Difference *difference, MoveText move) {
    int times = 0;
    for (int i = 0; i < difference->theirs.count; i++)
        times += strcmp(difference->theirs.moves[i].text, move.text) == 0;
    return times != (diff_find_legal(difference, move) != NOT_LEGAL);
}

// A program may have many faults, and the report should stay with the one that was found.
static bool is_same_mistake(const TestedEngine *tested, const Difference *a, const Difference *b) {
    if (a->kind != b->kind || (a->misplayed == NONE_MISPLAYED) != (b->misplayed == NONE_MISPLAYED))
        return false;
    if (a->kind != WRONG_MOVES || !tested->layout.lists_moves)
        return true;
    for (int i = 0; i < a->theirs.count + a->ours.moves.count; i++) {
        const MoveText move =
            i < a->theirs.count
                ? a->theirs.moves[i]
                : move_to_uci(a->ours.moves.moves[i - a->theirs.count], a->line.variant);
        if (is_mislisted(a, move) && is_mislisted(b, move))
            return true;
    }
    return false;
}

typedef enum { ADOPTED, REJECTED, BROKE_DOWN } Verdict;

static Verdict try_line(Perft *perft, TestedEngine *tested, const PerftLine *line,
                        Difference *difference) {
    Difference simpler;
    if (!diff_follow(perft, tested, line, difference->depth, &simpler).ok)
        return BROKE_DOWN;
    if (!is_same_mistake(tested, difference, &simpler))
        return REJECTED;
    *difference = simpler;
    return ADOPTED;
}

static Verdict drop_moves(Perft *perft, TestedEngine *tested, Difference *difference) {
    const int needless =
        difference->misplayed == NONE_MISPLAYED ? difference->line.length : difference->misplayed;
    const PerftLine rest = line_without_first(&difference->line, needless);
    return needless > 0 ? try_line(perft, tested, &rest, difference) : REJECTED;
}

static Verdict drop_a_piece(Perft *perft, TestedEngine *tested, Difference *difference) {
    Verdict verdict = REJECTED;
    for (Bitboard rest = occupied_squares(&difference->line.start.position);
         rest && verdict == REJECTED;) {
        PerftLine smaller;
        if (line_without_piece(&difference->line, pop_square(&rest), &smaller))
            verdict = try_line(perft, tested, &smaller, difference);
    }
    return verdict;
}

bool shrink(Perft *perft, TestedEngine *tested, Difference *difference) {
    int dropped = 0;
    while (difference->kind != LEFT_OVER && drop_moves(perft, tested, difference) != BROKE_DOWN &&
           drop_a_piece(perft, tested, difference) == ADOPTED)
        dropped++;
    return dropped > 0;
}
