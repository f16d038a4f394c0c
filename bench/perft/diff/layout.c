#include "bench/perft/diff/layout.h"

// What speaks for a number being the total. Either right count outweighs all else.
enum { FOR_ITS_LABEL = 1, FOR_BEING_NEAR = 1, FOR_BEING_THE_SUM = 2, FOR_BEING_RIGHT = 8 };

static OutputLine output_line_at(const Layout *layout, const Sample *sample, int index) {
    return output_line_of(text_of(sample->heard.lines[index].text), layout->style);
}

bool line_holds(Text line, Count value) {
    const OutputLine parsed = output_line_of(line, (Style){0});
    for (int i = 0; i < parsed.count; i++)
        if (counts_equal(parsed.figures[i].value, value))
            return true;
    return false;
}

void layout_read(const Layout *layout, const PerftLine *line, const Sample *sample,
                 Answer *answer) {
    answer_clear(answer);
    for (int i = 0; i < sample->heard.count; i++)
        if (answer_add(answer, layout, line, sample->depth, text_of(sample->heard.lines[i].text)) !=
            ANSWER_GOES_ON)
            return;
}

typedef struct {
    int listed, right; // of the legal moves
    Count sum;
} Rows;

static Rows read_rows(const Layout *layout, const PerftLine *line, const Sample *sample) {
    Answer answer;
    layout_read(layout, line, sample, &answer);
    Rows rows = {.sum = answer.total};
    for (int i = 0; i < sample->known.moves.count; i++) {
        const MoveText move = move_to_uci(sample->known.moves.moves[i], line->variant);
        bool is_right = false;
        // A program that deepens step by step lists each move several times.
        for (int j = answer_find(&answer, move); j != NOT_LISTED && j < answer.count; j++)
            is_right |= text_is(text_of(answer.moves[j].text), move.text) &&
                        counts_equal(answer.counts[j], sample->known.counts[i]);
        rows.listed += answer_find(&answer, move) != NOT_LISTED;
        rows.right += is_right;
    }
    return rows;
}

static bool sum_is_printed(const Sample *sample, Count sum) {
    for (int i = 0; i < sample->heard.count; i++)
        if (line_holds(text_of(sample->heard.lines[i].text), sum))
            return true;
    return false;
}

// The column in which most counts are right, or failing that, whose sum is printed.
static Layout learn_rows(const PerftLine *line, const Sample *sample) {
    const int half = sample->known.moves.count / 2;
    Layout best = {0};
    int most = 0;
    for (int form = 0; form < 4; form++) {
        for (int column = -MAX_FIGURES / 2; column < MAX_FIGURES / 2; column++) {
            const Layout layout = {{.is_algebraic = form % 2 == 1}, true, form >= 2, column};
            const Rows rows = read_rows(&layout, line, sample);
            const int quality =
                rows.right >= half ? rows.right : column == 0 && sum_is_printed(sample, rows.sum);
            if (rows.listed >= half && quality > most) {
                most = quality;
                best = layout;
            }
        }
    }
    return best;
}

// One of the numbers in a slot, outside the lines of moves.
typedef struct {
    int earlier; // how many come before it; negative if there is no such number
    Figure figure;
    bool precedes_moves;
} Sighting;

static Sighting sight(const Layout *layout, const Sample *sample) {
    Sighting sighting = {.earlier = -1};
    int seen = 0;
    bool has_met_moves = false;
    for (int i = sample->heard.count - 1; i >= 0; i--) {
        const OutputLine parsed = output_line_at(layout, sample, i);
        has_met_moves |= parsed.move.text[0] && parsed.count > 0;
        for (int j = parsed.count - 1; j >= 0 && !parsed.move.text[0]; j--) {
            if (parsed.figures[j].slot != layout->total || seen++ < layout->later)
                continue;
            if (++sighting.earlier == 0)
                sighting = (Sighting){0, parsed.figures[j], has_met_moves};
        }
    }
    return sighting;
}

// How many numbers of the total's slot follow that figure of that line.
static int count_later(const Layout *layout, const Sample *sample, int line, int figure) {
    int count = 0;
    for (int i = line; i < sample->heard.count; i++) {
        const OutputLine parsed = output_line_at(layout, sample, i);
        for (int j = i == line ? figure + 1 : 0; j < parsed.count && !parsed.move.text[0]; j++)
            count += parsed.figures[j].slot == layout->total;
    }
    return count;
}

static bool is_near(Count count, Count right) {
    const double ratio = count_to_double(count) / count_to_double(right);
    return ratio > 0.5 && ratio < 2;
}

// Completes a layout whose `total` and `later` are guesses, and returns what speaks for them.
static int weigh_total(Layout *layout, const Sample samples[2], const Rows rows[2]) {
    const Sighting seen[2] = {sight(layout, &samples[0]), sight(layout, &samples[1])};
    if (seen[0].earlier < 0 || seen[1].earlier < seen[0].earlier ||
        count_to_double(seen[1].figure.value) <= count_to_double(seen[0].figure.value) ||
        (layout->lists_moves && seen[0].precedes_moves))
        return 0;
    layout->has_total = true;
    layout->earlier_per_ply = seen[1].earlier - seen[0].earlier;
    layout->earlier = seen[0].earlier - layout->earlier_per_ply * samples[0].depth;
    const bool is_close = is_near(seen[0].figure.value, samples[0].known.total) &&
                          is_near(seen[1].figure.value, samples[1].known.total);
    int weight = seen[0].figure.looks_like_total * FOR_ITS_LABEL + is_close * FOR_BEING_NEAR;
    for (int i = 0; i < 2; i++)
        weight += counts_equal(seen[i].figure.value, rows[i].sum) * FOR_BEING_THE_SUM +
                  counts_equal(seen[i].figure.value, samples[i].known.total) * FOR_BEING_RIGHT;
    return weight;
}

Fit layout_learn(const PerftLine *line, const Sample samples[2], Layout *layout) {
    const Layout without_total = *layout = learn_rows(line, &samples[0]);
    const Rows rows[2] = {read_rows(layout, line, &samples[0]),
                          read_rows(layout, line, &samples[1])};
    int heaviest = 0;
    for (int i = 0; i < samples[0].heard.count; i++) {
        const OutputLine parsed = output_line_at(&without_total, &samples[0], i);
        for (int j = 0; j < parsed.count && !parsed.move.text[0]; j++) {
            Layout guess = without_total;
            guess.total = parsed.figures[j].slot;
            guess.later = count_later(&guess, &samples[0], i, j);
            const int weight = weigh_total(&guess, samples, rows);
            // Among equals in one slot, the last is the likeliest to be final.
            const bool is_better = weight > heaviest || (weight == heaviest && weight > 0 &&
                                                         guess.total == layout->total);
            *layout = is_better ? guess : *layout;
            heaviest = is_better ? weight : heaviest;
        }
    }
    if (heaviest >= FOR_BEING_RIGHT || rows[0].right == samples[0].known.moves.count)
        return FITS;
    return heaviest > 0 || layout->lists_moves ? FITS_WITH_WRONG_COUNTS : NO_FIT;
}
