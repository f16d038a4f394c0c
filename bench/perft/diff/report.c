#include "bench/perft/diff/report.h"

#include "bench/perft/diff/explain.h"
#include "engine/notation/diagram.h"

#include <string.h>

static void print_place(const TestedEngine *tested, const Difference *difference) {
    const PerftLine *line = &difference->line;
    const Diagram diagram = diagram_of(&line->end.position);
    for (int i = 0; i < DIAGRAM_LINES; i++)
        puts(diagram.lines[i]);
    printf("\nFEN:     %s\n", stage_fen(&line->end, line->variant).text);
    printf("Moves:   %s\n", line->length > 0 ? line_moves(line).text : "none");
    // Where the template sets no position, the first line of the question does.
    LineText command = question_shown(&tested->asking, line, difference->depth);
    if (!strstr(tested->asking.template, "{fen}"))
        command.text[strcspn(command.text, ";")] = '\0';
    printf("Command: %s\n\n", command.text);
}

static void print_legal(const char *before, const PerftStage *stage, Variant variant, Move move,
                        const char *after) {
    printf("%s%s (%s)%s", before, move_to_uci(move, variant).text,
           explain_legal_move(&stage->position, move).text, after);
}

static void print_illegal(const char *before, const PerftLine *line, MoveText move) {
    printf("%s%s (%s)\n", before, move.text,
           explain_illegal_move(&line->end, line->variant, move).text);
}

static void print_listed_moves(const Difference *difference) {
    const PerftLine *line = &difference->line;
    const Answer *theirs = &difference->theirs;
    const MoveList *legal = &difference->ours.moves;
    for (int i = 0; i < legal->count; i++)
        if (answer_find(theirs, move_to_uci(legal->moves[i], line->variant)) == NOT_LISTED)
            print_legal("Missing: ", &line->end, line->variant, legal->moves[i], "\n");
    for (int i = 0; i < theirs->count; i++) {
        const MoveText move = theirs->moves[i];
        const int first = answer_find(theirs, move);
        if (first != i && lacks_promotion(line, move))
            printf("Extra:   %s (listed again: print the new piece too, as in %sq)\n", move.text,
                   move.text);
        else if (first != i)
            printf("Extra:   %s (listed twice)\n", move.text);
        else if (diff_find_legal(difference, move) == NOT_LEGAL)
            print_illegal("Extra:   ", line, move);
    }
}

// One line for each kind of move.
static void print_legal_moves(const Difference *difference) {
    const Position *position = &difference->line.end.position;
    const MoveList *legal = &difference->ours.moves;
    bool is_printed[MAX_MOVES] = {false};
    for (int i = 0; i < legal->count; i++) {
        if (is_printed[i])
            continue;
        const Explanation kind = explain_legal_move(position, legal->moves[i]);
        printf("Legal:  ");
        for (int j = i; j < legal->count; j++) {
            if (strcmp(explain_legal_move(position, legal->moves[j]).text, kind.text) != 0)
                continue;
            is_printed[j] = true;
            printf(" %s", move_to_uci(legal->moves[j], difference->line.variant).text);
        }
        printf(" (%s)\n", kind.text);
    }
}

static void print_number_of_moves(const Difference *difference) {
    const PerftLine *line = &difference->line;
    printf("The engine counts %s moves here, and %d is right.\n",
           count_text(difference->theirs.total).text, difference->ours.moves.count);
    print_legal_moves(difference);
    if (count_to_double(difference->theirs.total) < difference->ours.moves.count)
        return;
    MoveList tempting;
    list_tempting_moves(&line->end, &tempting);
    for (int i = 0; i < tempting.count; i++)
        print_illegal("Suspect: ", line, move_to_uci(tempting.moves[i], line->variant));
}

static void print_misplayed(const Difference *difference) {
    const PerftLine rest = line_without_first(&difference->line, difference->misplayed);
    puts("Given the FEN alone, the engine lists the right moves. It goes wrong when it plays");
    print_legal("", &rest.start, rest.variant, rest.moves[0], " in ");
    puts(stage_fen(&rest.start, rest.variant).text);
}

static void print_wrong_count(const TestedEngine *tested, const Difference *difference) {
    const PerftLine *line = &difference->line;
    const MoveText move = move_to_uci(difference->move, line->variant);
    const int listed = answer_find(&difference->theirs, move);
    printf("At depth %d the engine counts %s under %s, and %s is right.\n", difference->depth,
           count_text(difference->theirs.counts[listed]).text, move.text,
           count_text(difference->ours.counts[diff_find_legal(difference, move)]).text);
    if (difference->depth == 1)
        return;
    if (tested->asking.plays_moves)
        puts("It counts right once the position command has played that move. Look at what only\n"
             "its perft does: taking back earlier moves, hashing, or counting without playing.");
    else
        print_legal("Given the FEN after that move, it counts right. Look at how it plays\n",
                    &line->end, line->variant, difference->move,
                    ", and at how it takes moves back.\n");
    if (listed == 0)
        return;
    const int before = diff_find_legal(difference, difference->theirs.moves[listed - 1]);
    print_legal("The move that it took back just before is ", &line->end, line->variant,
                difference->ours.moves.moves[before], ".\n");
}

static void print_wrong_total(const TestedEngine *tested, const Difference *difference) {
    printf("At depth %d each move's count is right%s, but the total is %s, not %s.\n",
           difference->depth, tested->layout.lists_moves ? "" : " when asked for alone",
           count_text(difference->theirs.total).text, count_text(difference->ours.total).text);
    if (tested->layout.lists_moves)
        return;
    puts("Look at how its perft plays these moves and takes them back:");
    print_legal_moves(difference);
}

void report_difference(const TestedEngine *tested, const Difference *difference) {
    print_place(tested, difference);
    if (difference->kind == LEFT_OVER)
        printf(
            "At depth %d the engine is wrong after other positions, and right when started "
            "afresh.\nSomething is left over: castling rights, the en-passant square, a piece or "
            "a table.\n",
            difference->depth);
    else if (difference->kind == WRONG_COUNT)
        print_wrong_count(tested, difference);
    else if (difference->kind == WRONG_TOTAL)
        print_wrong_total(tested, difference);
    else if (tested->layout.lists_moves)
        print_listed_moves(difference);
    else
        print_number_of_moves(difference);
    if (difference->kind == WRONG_MOVES && difference->misplayed != NONE_MISPLAYED)
        print_misplayed(difference);
}
