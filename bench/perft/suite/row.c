#include "bench/perft/suite/row.h"

#include "engine/movegen.h"
#include "engine/notation/epd.h"
#include "engine/play.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

// Few suites count deeper.
enum { USUAL_DEPTH = 15, MAX_CELLS = MAX_PERFT_DEPTH + 8 };

typedef struct {
    char separator;
    int count; // without the empty cells at the end
    Text cells[MAX_CELLS];
} Row;

// Commas come last, because they may group digits where another character parts the cells.
static const char SEPARATORS[] = ";\t|,";

static Row split(Text line, char separator) {
    Row row = {separator};
    // Markdown puts a bar before the first cell too.
    line = text_skip(line, separator == '|' && line.length > 0 && line.start[0] == '|');
    for (int i = 0; i < MAX_CELLS; i++) {
        row.cells[i] = epd_take_field(&line, separator);
        row.count = row.cells[i].length > 0 ? i + 1 : row.count;
    }
    return row;
}

// The 3 in a heading such as "D3", "depth 3", "perft(3)" or "3". Empty for any other heading.
static Text depth_in_heading(Text heading) {
    size_t start = 0;
    while (start < heading.length && !is_digit(heading.start[start]))
        start++;
    Text label = {heading.start, start}, depth = text_skip(heading, start);
    label.length -= label.length > 0 && label.start[label.length - 1] == '(';
    depth.length -= depth.length > 0 && depth.start[depth.length - 1] == ')';
    const ValueKind kind = value_kind(label);
    const bool is_depth =
        label.length == 0 || text_is(label, "d") || kind == DEPTH_VALUE || kind == NODES_VALUE;
    return is_depth ? depth : (Text){heading.start, 0};
}

// 0 if the line is no header.
static char separator_of_header(Text line) {
    for (const char *separator = SEPARATORS; *separator; separator++) {
        const Row row = split(line, *separator);
        bool has_fen = false, has_count = false;
        for (int i = 0; i < row.count; i++) {
            const ValueKind kind = value_kind(row.cells[i]);
            has_fen |= kind == FEN_VALUE;
            has_count |= kind == NODES_VALUE || kind == DEPTH_VALUE ||
                         depth_in_heading(row.cells[i]).length > 0;
        }
        if (has_fen && has_count)
            return *separator;
    }
    return 0;
}

bool is_header(Text line) {
    return !epd_holds_board(line) && separator_of_header(line);
}

Status row_read_named(Text header, Text line, SuiteCase *entry) {
    const char separator = separator_of_header(header);
    const Row names = split(header, separator), row = split(line, separator);
    if (row.count > names.count)
        return failure("it has %d cells, and the header %d; a number with commas needs quotes",
                       row.count, names.count);
    NamedValues values = {0};
    Status status = success();
    for (int i = 0; status.ok && i < row.count; i++) {
        const Text depth = depth_in_heading(names.cells[i]);
        if (depth.length > 0 && row.cells[i].length > 0)
            status = case_expect(entry, depth, row.cells[i]);
        values_add(&values, names.cells[i], row.cells[i]);
    }
    return status.ok ? case_from_values(entry, &values, entry->count > 0) : status;
}

static Row split_bare(Text line) {
    for (const char *separator = SEPARATORS; *separator; separator++) {
        const Row row = split(line, *separator);
        Count first;
        if (epd_holds_board(row.cells[0]) && count_parse(row.cells[1], &first))
            return row;
    }
    return (Row){0};
}

bool is_bare_row(Text line) {
    return split_bare(line).count > 0;
}

// Negative if the cell holds none.
static double number_in(Text cell) {
    Count count;
    return case_parse_count(cell, &count) ? count_to_double(count) : -1;
}

// Stops counting at `enough`.
static int count_lines(const Position *position, int depth, int enough) {
    if (depth == 0)
        return 1;
    MoveList legal;
    list_legal_moves(position, &legal);
    int total = 0;
    for (int i = 0; i < legal.count && total < enough; i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        total += count_lines(&next, depth - 1, enough - total);
    }
    return total;
}

// Any one number of the line may be wrong, since that is what a suite is checked for.
RowMeaning row_meaning(Text line, SuiteCase *entry) {
    const Row row = split_bare(line);
    if (row.count == 0 || !case_set_position(entry, row.cells[0], NULL).ok)
        return UNDECIDED;
    const double first = number_in(row.cells[1]), second = number_in(row.cells[2]);
    const bool may_be_next_ply = second <= (double)MAX_MOVES * first;
    if (second < 0 || first > (double)MAX_PERFT_DEPTH ||
        (first > (double)USUAL_DEPTH && may_be_next_ply))
        return COUNTS_BY_DEPTH;
    MoveList legal;
    list_legal_moves(&entry->line.end.position, &legal);
    if (first != legal.count)
        return first != 2 && second > 0 &&
                       second == count_lines(&entry->line.end.position, 2, INT_MAX)
                   ? COUNTS_BY_DEPTH
                   : DEPTH_AND_COUNT;
    if (first > (double)USUAL_DEPTH || first == 0)
        return second == 1 ? DEPTH_AND_COUNT : COUNTS_BY_DEPTH;
    if (!may_be_next_ply)
        return DEPTH_AND_COUNT;
    return number_in(row.cells[3]) > second ? COUNTS_BY_DEPTH : UNDECIDED;
}

Status check_bare_depth(const SuiteCase *entry) {
    const Expectation last = entry->expected[entry->count - 1];
    if (last.depth <= USUAL_DEPTH || count_to_double(last.count) > MAX_MOVES * last.depth)
        return success();
    return failure("%d looks more like a count than a depth; if it is a depth, write ;D%d %s",
                   last.depth, last.depth, count_text(last.count).text);
}

// The "8" of "8,902" is told from a count of its own by the true count having more digits.
static Status expect_cell(SuiteCase *entry, Text depth, const Row *row, int index) {
    enum { GROUP_DIGITS = 3, THOUSAND = 1000 };
    const Text cell = row->cells[index];
    const Status status = case_expect(entry, depth, cell);
    if (!status.ok || row->separator != ',' || index + 1 >= row->count)
        return status;
    const Text next = row->cells[index + 1];
    const bool may_be_cut = cell.length <= GROUP_DIGITS && next.length == GROUP_DIGITS &&
                            next.start == cell.start + cell.length + 1 && number_in(next) >= 0;
    const int plies = entry->expected[entry->count - 1].depth;
    if (!may_be_cut || count_lines(&entry->line.end.position, plies, THOUSAND) < THOUSAND)
        return status;
    return failure("is '%.*s,%.*s' one count or two cells? A number with commas needs quotes",
                   QUOTED(cell), QUOTED(next));
}

Status row_read_bare(Text line, RowMeaning meaning, SuiteCase *entry) {
    const Row row = split_bare(line);
    Status status = case_set_position(entry, row.cells[0], NULL);
    if (status.ok && meaning == UNDECIDED)
        return failure("'%.*s' and '%.*s' are ambiguous: a depth and its count, or the counts of "
                       "depths 1 and 2? Add a header such as FEN,Depth,Nodes or FEN,D1,D2",
                       QUOTED(row.cells[1]), QUOTED(row.cells[2]));
    if (status.ok && meaning == DEPTH_AND_COUNT) {
        status = expect_cell(entry, row.cells[1], &row, 2);
        return status.ok ? check_bare_depth(entry) : status;
    }
    for (int i = 1; status.ok && i < row.count; i++) {
        char depth[12];
        snprintf(depth, sizeof depth, "%d", i);
        if (row.cells[i].length > 0)
            status = expect_cell(entry, text_of(depth), &row, i);
    }
    return status;
}
