#include "bench/perft/diff.h"

#include "bench/perft/explain.h"
#include "engine/diagram.h"

#include <string.h>

enum { NOT_FOUND = -1 };

static MoveText our_move(const Difference *difference, int index) {
    return move_to_uci(difference->ours.moves.moves[index], difference->line.variant);
}

static int find_theirs(const Answer *theirs, MoveText move) {
    for (int i = 0; i < theirs->count; i++)
        if (strcmp(theirs->moves[i].text, move.text) == 0)
            return i;
    return NOT_FOUND;
}

static bool is_ours(const Difference *difference, MoveText move) {
    for (int i = 0; i < difference->ours.moves.count; i++)
        if (strcmp(our_move(difference, i).text, move.text) == 0)
            return true;
    return false;
}

static bool same_moves(const Difference *difference, const Answer *theirs) {
    for (int i = 0; i < difference->ours.moves.count; i++)
        if (find_theirs(theirs, our_move(difference, i)) == NOT_FOUND)
            return false;
    return theirs->count == difference->ours.moves.count;
}

static Count their_count(const Difference *difference, int index) {
    return difference->theirs.counts[find_theirs(&difference->theirs, our_move(difference, index))];
}

static DifferenceKind classify(Difference *difference) {
    if (!same_moves(difference, &difference->theirs))
        return WRONG_MOVES;
    for (int i = 0; i < difference->ours.moves.count; i++) {
        difference->move = i;
        if (!counts_equal(difference->ours.counts[i], their_count(difference, i)))
            return WRONG_COUNT;
    }
    return counts_equal(difference->ours.total, difference->theirs.total) ? NO_DIFFERENCE
                                                                          : WRONG_TOTAL;
}

static Status compare(Perft *perft, Rival *rival, const PerftLine *line, int depth,
                      Difference *difference) {
    difference->kind = NO_DIFFERENCE;
    difference->line = *line;
    difference->depth = depth;
    difference->misplayed = NONE_MISPLAYED;
    Status status = rival_divide(rival, line, depth, &difference->theirs);
    if (status.ok)
        status = perft_divide(perft, &line->end.position, depth, &difference->ours);
    if (status.ok)
        difference->kind = classify(difference);
    return status;
}

// A program that lists the right moves when given the position as a FEN has a sound generator, and
// lost its way while playing the line. Starting ever earlier shows the move that leads it astray.
static Status find_misplayed(Rival *rival, Difference *difference) {
    const int length = difference->line.length;
    for (int skipped = length; length > 0 && skipped >= 0; skipped--) {
        const PerftLine rest = line_without_first(&difference->line, skipped);
        Answer answer;
        const Status status = rival_divide(rival, &rest, difference->depth, &answer);
        if (!status.ok)
            return status;
        if (!same_moves(difference, &answer)) {
            difference->misplayed = skipped < length ? skipped : NONE_MISPLAYED;
            break;
        }
    }
    return success();
}

Status diff_find(Perft *perft, Rival *rival, const PerftLine *line, int depth,
                 Difference *difference) {
    Status status = compare(perft, rival, line, depth, difference);
    while (status.ok && difference->kind == WRONG_COUNT && difference->depth > 1) {
        PerftLine longer = difference->line;
        line_play(&longer, difference->ours.moves.moves[difference->move]);
        Difference below;
        status = compare(perft, rival, &longer, difference->depth - 1, &below);
        if (below.kind == NO_DIFFERENCE)
            break;
        *difference = below;
    }
    return status.ok && difference->kind == WRONG_MOVES ? find_misplayed(rival, difference)
                                                        : status;
}

static void print_place(const PerftLine *line, FILE *stream) {
    const Diagram diagram = diagram_of(&line->end.position);
    for (int i = 0; i < DIAGRAM_LINES; i++)
        fprintf(stream, "%s\n", diagram.lines[i]);
    fprintf(stream, "\nFEN:     %s\nMoves:  ", stage_fen(&line->end, line->variant).text);
    for (int i = 0; i < line->length; i++)
        fprintf(stream, " %s", move_to_uci(line->moves[i], line->variant).text);
    fprintf(stream, "%s\nCommand: %s\n\n", line->length > 0 ? "" : " none",
            line_command(line).text);
}

static void print_wrong_moves(const Difference *difference, FILE *stream) {
    const PerftLine *line = &difference->line;
    const Answer *theirs = &difference->theirs;
    for (int i = 0; i < difference->ours.moves.count; i++)
        if (find_theirs(theirs, our_move(difference, i)) == NOT_FOUND)
            fprintf(stream, "Missing: %s (%s)\n", our_move(difference, i).text,
                    explain_legal_move(&line->end.position, difference->ours.moves.moves[i]).text);
    for (int i = 0; i < theirs->count; i++) {
        const MoveText move = theirs->moves[i];
        if (find_theirs(theirs, move) != i)
            fprintf(stream, "Extra:   %s (listed twice)\n", move.text);
        else if (!is_ours(difference, move))
            fprintf(stream, "Extra:   %s (%s)\n", move.text,
                    explain_illegal_move(&line->end, line->variant, move).text);
    }
    if (difference->misplayed == NONE_MISPLAYED)
        return;
    const PerftLine rest = line_without_first(line, difference->misplayed);
    fprintf(stream,
            "Given the FEN alone, the engine lists the right moves. It goes wrong when it plays\n"
            "%s (%s) in %s\n",
            move_to_uci(rest.moves[0], line->variant).text,
            explain_legal_move(&rest.start.position, rest.moves[0]).text,
            stage_fen(&rest.start, line->variant).text);
}

static void print_wrong_count(const Difference *difference, FILE *stream) {
    const int index = difference->move;
    fprintf(stream, "At depth %d the engine counts %s under %s, and %s is right.\n",
            difference->depth, count_text(their_count(difference, index)).text,
            our_move(difference, index).text, count_text(difference->ours.counts[index]).text);
    if (difference->depth > 1)
        fputs("It counts right once the position command has played that move. Look at what only\n"
              "its perft does: taking back earlier moves, hashing, or counting without playing.\n",
              stream);
}

void diff_print(const Difference *difference, FILE *stream) {
    print_place(&difference->line, stream);
    if (difference->kind == WRONG_MOVES)
        print_wrong_moves(difference, stream);
    else if (difference->kind == WRONG_COUNT)
        print_wrong_count(difference, stream);
    else
        fprintf(stream, "At depth %d each move's count is right, but the total is %s, not %s.\n",
                difference->depth, count_text(difference->theirs.total).text,
                count_text(difference->ours.total).text);
}
