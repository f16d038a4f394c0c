#include "bench/solve/suite.h"

#include "bench/cli/arguments.h"
#include "bench/cli/textfile.h"
#include "engine/notation/epd.h"
#include "engine/notation/move_text.h"

#include <stdio.h>
#include <string.h>

enum { MAX_POINTS = 1000000, LONGEST_MATE = 10000 };

// Lists are parted by blanks, commas or both. The item is empty when none is left.
static Text take_item(Text *list) {
    for (Text word; (word = text_take_word(list)).length > 0;) {
        const char *comma = memchr(word.start, ',', word.length);
        if (!comma)
            return word;
        *list = (Text){comma + 1, (size_t)(list->start + list->length - comma - 1)};
        if (comma > word.start)
            return (Text){word.start, (size_t)(comma - word.start)};
    }
    return *list;
}

static Status read_mate(Text number, Problem *problem) {
    int64_t moves = 0;
    const Status status =
        parse_integer("the mate distance", number, -LONGEST_MATE, LONGEST_MATE, &moves);
    problem->mate = (int)moves;
    return status.ok && moves == 0 ? failure("the mate distance is 0") : status;
}

// After "=" the letter may be small.
static bool is_move_suffix(const char *move, Text item) {
    if (item.length > 0 && move[0] && move[strlen(move) - 1] == '=')
        return true;
    for (size_t i = 0; i < item.length; i++)
        if (!strchr("=+#!?QRBN", item.start[i]))
            return false;
    return item.length > 0;
}

// A move's signs may stand apart from it, as in "a8 = Q +".
static Status read_move(Text item, Text *list, const Position *position, Move *move) {
    char joined[80] = "";
    string_append(joined, sizeof joined, "%.*s", QUOTED(item));
    for (Text rest = *list; is_move_suffix(joined, item = take_item(&rest)); *list = rest)
        string_append(joined, sizeof joined, "%.*s", QUOTED(item));
    return move_parse(position, text_of(joined), move);
}

static Status read_moves(Text list, Problem *problem, MoveList *moves) {
    Status status = success();
    for (Text item; status.ok && (item = take_item(&list)).length > 0;) {
        Move move = NO_MOVE;
        if (item.start[0] == '#' && moves == &problem->best)
            status = read_mate(text_skip(item, 1), problem);
        else if (!text_is(item, "e.p."))
            status = read_move(item, &list, &problem->position, &move);
        if (move != NO_MOVE && !move_list_contains(moves, move))
            moves->moves[moves->count++] = move;
    }
    return status;
}

static Status add_points(Text move_text, Text points_text, Problem *problem) {
    Move move = NO_MOVE;
    int64_t points = 0;
    Status status = move_parse(&problem->position, move_text, &move);
    if (status.ok)
        status = parse_integer("a move's worth", points_text, 0, MAX_POINTS, &points);
    if (status.ok && !move_list_contains(&problem->scored, move)) {
        problem->points[problem->scored.count] = (int)points;
        problem->scored.moves[problem->scored.count++] = move;
    }
    return status;
}

// c8 "10 2"; c9 "f4f5 d4e5";
static Status read_paired_points(Text moves, Text points, Problem *problem) {
    for (;;) {
        const Text move = take_item(&moves), worth = take_item(&points);
        if (move.length == 0 || worth.length == 0)
            return move.length == worth.length
                       ? success()
                       : failure("the points and the moves differ in number");
        const Status status = add_points(move, worth, problem);
        if (!status.ok)
            return status;
    }
}

// c0 "f5=10, e8=Q=2"; but unless some of it reads that way, it is an ordinary comment.
static Status read_listed_points(Text list, Problem *problem) {
    Status first_fault = success();
    for (Text item; (item = take_item(&list)).length > 0;) {
        size_t cut = item.length;
        while (cut > 0 && item.start[cut - 1] != '=')
            cut--;
        const Status status =
            cut > 0 ? add_points((Text){item.start, cut - 1}, text_skip(item, cut), problem)
                    : failure("'%.*s' is not a move with points, like Nf3=10", QUOTED(item));
        if (first_fault.ok)
            first_fault = status;
    }
    return problem->scored.count > 0 ? first_fault : success();
}

static Status naming(const char *opcode, Status status) {
    return status.ok ? status : failure("%s: %s", opcode, status.cause);
}

static Status read_points(Text operations, Problem *problem) {
    Text moves, points;
    if (epd_find_operation(operations, "c8", &points) && points.length > 0 &&
        is_digit(points.start[0]) &&
        (epd_find_operation(operations, "c9", &moves) ||
         epd_find_operation(operations, "c7", &moves)))
        return naming("c8", read_paired_points(moves, points, problem));
    if (epd_find_operation(operations, "c0", &moves))
        return naming("c0", read_listed_points(moves, problem));
    return success();
}

static Status read_operation(EpdOperation operation, Problem *problem) {
    if (text_is(operation.opcode, "bm"))
        return naming("bm", read_moves(operation.operands, problem, &problem->best));
    if (text_is(operation.opcode, "am"))
        return naming("am", read_moves(operation.operands, problem, &problem->avoid));
    if (text_is(operation.opcode, "dm") && operation.operands.length > 0)
        return naming("dm", read_mate(operation.operands, problem));
    if (text_is(operation.opcode, "id"))
        snprintf(problem->id, sizeof problem->id, "%.*s", QUOTED(operation.operands));
    return success();
}

Status problem_parse(Text line, Problem *problem) {
    ParsedFen parsed;
    Status status = epd_parse(line, CHESS960, &parsed);
    if (!status.ok)
        return status;
    *problem = (Problem){.position = parsed.position};
    memcpy(problem->warning, parsed.warning, sizeof problem->warning);
    Text rest = parsed.tail;
    for (EpdOperation operation; status.ok && epd_take_operation(&rest, &operation);)
        status = read_operation(operation, problem);
    if (status.ok)
        status = read_points(parsed.tail, problem);
    if (status.ok && !problem->best.count && !problem->avoid.count && !problem->mate &&
        !problem->scored.count)
        return failure("nothing to solve: there is no bm, am, dm or list of points");
    return status;
}

Status problem_file_open(const char *path, ProblemFile *suite) {
    const Status status = document_open(&suite->document, path);
    suite->next = suite->document.first;
    suite->is_past_title = false;
    return status;
}

void problem_file_close(ProblemFile *suite) {
    document_close(&suite->document);
}

bool problem_file_next(ProblemFile *suite, Problem *problem, Status *status) {
    const DocumentLine *line = suite->next;
    while (line &&
           (is_comment_line(line->text) || !(suite->is_past_title || epd_holds_board(line->text))))
        line = line->next;
    if (!line)
        return false;
    suite->next = line->next;
    suite->is_past_title = true;
    *status = problem_parse(line->text, problem);
    problem->line_number = line->number;
    return true;
}
