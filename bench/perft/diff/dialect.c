// Each likely command gets a run of its own, so that one which starts a search or a crash spoils no
// other. The position is so simple that hardly a generator gets it wrong.
#include "bench/perft/diff/dialect.h"

#include "bench/cli/output.h"
#include "bench/perft/diff/dialect_trial.h"
#include "engine/base/real.h"

#include <stdlib.h>
#include <string.h>

// The pawns keep it from being a draw, at which some programs stop counting.
#define SIMPLE_FEN "8/1k6/6p1/6P1/8/8/5K2/8 w - - 0 1"
#define OTHER_FEN "k7/8/6p1/6P1/8/8/8/7K w - - 0 1"
// From the first of these. They change the count.
#define CHANGING_MOVES "f2g1 b7c7"

static const Asking LIKELY[] = {
    {"go perft {depth}"},
    {"perft {depth}"},
    {"divide {depth}"},
    {"go perft divide {depth}"},
    {"go divide {depth}"},
    {"splitperft {depth}"},
    {"perft {depth} div"},
    {"perft {depth} {fen}"},
    {"setboard {fen}; divide {depth}"},
    {"setboard {fen}; perft {depth}"},
    {"{depth} {fen} {moves}", .as_arguments = true},
    {"{fen} {depth}", .as_arguments = true},
    {"perft {depth} {fen}", .as_arguments = true},
};

// At FOUR_DIGIT_DEPTH the simple position has thousands of lines.
enum { FIRST_DEPTH = 2, FOUR_DIGIT_DEPTH = 4, GREETING_SECONDS = 2, LINES_QUOTED = 3 };

typedef struct {
    char text[640];
} Note;

typedef struct {
    TestedEngine *tested;
    Patience patience;
    PerftLine line, other_line;
    Sample samples[2], other;
    bool go_searches;

    TestedEngine best;
    int best_quality;

    int tried;
    Note notes[COUNT_OF(LIKELY)];
} Inquiry;

static void take_note(Inquiry *inquiry, Conduct conduct) {
    const Asking *asking = &inquiry->tested->asking;
    const Transcript *heard = &inquiry->samples[0].heard;
    char *note = inquiry->notes[inquiry->tried++].text;
    snprintf(
        note, sizeof(Note), "%s %.260s\n    got: %s", asking->as_arguments ? "run with:" : "sent:",
        question_shown(asking, &inquiry->line, FIRST_DEPTH).text, heard->count ? "" : "nothing");
    const int first = heard->count > LINES_QUOTED ? heard->count - LINES_QUOTED : 0;
    for (int i = first; i < heard->count; i++)
        string_append(note, sizeof(Note), "%s%.70s",
                      i > first ? " | "
                      : first   ? "... "
                                : "",
                      heard->lines[i].text);
    if (conduct.searched || conduct.timed_out)
        string_append(note, sizeof(Note), " (%s)",
                      conduct.searched ? "it searched instead of counting" : "it did not exit");
    else if (strcmp(conduct.ending.text, "exited with status 0") != 0)
        string_append(note, sizeof(Note), " (it %s)", conduct.ending.text);
}

static bool holds_numbers(const Transcript *heard) {
    for (int i = 0; i < heard->count; i++)
        if (output_line_of(text_of(heard->lines[i].text), (Style){0}).count > 0)
            return true;
    return false;
}

// Wrong counts come from a fault, unless they are the same in another position.
static Status check_position_is_heeded(Inquiry *inquiry, Fit *fit) {
    Conduct conduct;
    const Status status = trial_ask(inquiry->tested, inquiry->patience, &inquiry->other_line,
                                    &inquiry->other, &conduct);
    Answer here, there;
    layout_read(&inquiry->tested->layout, &inquiry->line, &inquiry->samples[0], &here);
    layout_read(&inquiry->tested->layout, &inquiry->other_line, &inquiry->other, &there);
    if (status.ok && counts_equal(here.total, there.total)) {
        *fit = NO_FIT;
        string_append(inquiry->notes[inquiry->tried - 1].text, sizeof(Note),
                      " (it counts the same whatever the position)");
    }
    return status;
}

static Status try_asking(Inquiry *inquiry, Fit *fit) {
    TestedEngine *tested = inquiry->tested;
    Conduct conduct = {0}, second;
    Status status =
        trial_ask(tested, inquiry->patience, &inquiry->line, &inquiry->samples[0], &conduct);
    take_note(inquiry, conduct);
    tested->usual_ending = conduct.ending;
    *fit = NO_FIT;
    if (status.ok && holds_numbers(&inquiry->samples[0].heard)) {
        status =
            trial_ask(tested, inquiry->patience, &inquiry->line, &inquiry->samples[1], &second);
        *fit = layout_learn(&inquiry->line, inquiry->samples, &tested->layout);
    }
    if (*fit != FITS && conduct.searched) {
        inquiry->go_searches = true;
        *fit = NO_FIT;
    }
    return status.ok && *fit == FITS_WITH_WRONG_COUNTS ? check_position_is_heeded(inquiry, fit)
                                                       : status;
}

// Right counts matter most, and then a line for each move.
static int quality_of(Fit fit, bool lists_moves) {
    return fit == NO_FIT ? 0 : 2 * (int)fit + lists_moves;
}

static Status try_all(Inquiry *inquiry, const Asking *askings, int count) {
    Status status = success();
    inquiry->tried = 0;
    for (int i = 0; status.ok && i < count && inquiry->best_quality < quality_of(FITS, true); i++) {
        if ((inquiry->go_searches && strncmp(askings[i].template, "go ", 3) == 0) ||
            (askings[i].as_arguments && inquiry->best_quality >= quality_of(FITS, false)))
            continue;
        inquiry->tested->asking = askings[i];
        Fit fit;
        status = try_asking(inquiry, &fit);
        if (quality_of(fit, inquiry->tested->layout.lists_moves) > inquiry->best_quality) {
            inquiry->best_quality = quality_of(fit, inquiry->tested->layout.lists_moves);
            inquiry->best = *inquiry->tested;
        }
    }
    return status;
}

// A program that is slow to start looks at first like one that knows no greeting.
static Status find_asking(Inquiry *inquiry, const Asking *askings, int count) {
    TestedEngine *tested = inquiry->tested;
    bool was_silent = false;
    Status status = trial_greet(tested, clamp_real(tested->timeout, 0, GREETING_SECONDS),
                                &inquiry->patience, &was_silent);
    if (status.ok)
        status = try_all(inquiry, askings, count);
    if (!status.ok || inquiry->best_quality > 0 || !was_silent ||
        tested->timeout <= (double)GREETING_SECONDS)
        return status;
    remark("%s is silent; waiting up to %g s (--timeout) for it to start", tested->command,
           tested->timeout);
    tested->asking = askings[0];
    status = trial_greet(tested, tested->timeout, &inquiry->patience, &was_silent);
    return status.ok && !was_silent ? try_all(inquiry, askings, count) : status;
}

static Status report_failure(const Inquiry *inquiry) {
    char report[COUNT_OF(LIKELY) * sizeof(Note)] = "";
    for (int i = 0; i < inquiry->tried; i++)
        string_append(report, sizeof report, "  %s\n", inquiry->notes[i].text);
    for (char *byte = report; *byte; byte++)
        *byte = (char)((*byte >= ' ' && *byte <= '~') || *byte == '\n' ? *byte : '?');
    remark("no way of asking %s gave a count:", inquiry->tested->command);
    fputs(report, stderr);
    return failure("the least that an engine must do is to read the lines\n"
                   "    position fen " SIMPLE_FEN "\n    go perft %d\n"
                   "  and print %s on standard output. A line for each move before that, such as\n"
                   "  'f2e3: 8', gives better reports. For another command, see --ask.\n"
                   "  An engine with no perft can still be tested with tura check.",
                   FIRST_DEPTH, count_text(inquiry->samples[0].known.total).text);
}

static bool answers_with(TestedEngine *tested, const PerftLine *line, Count total) {
    Answer answer;
    return tested_divide(tested, line, FIRST_DEPTH, &answer).ok &&
           counts_equal(answer.total, total);
}

static bool try_staying(TestedEngine *tested, const PerftLine *line, bool nudges, Answer *answer) {
    tested->stays = true;
    tested->needs_nudging = nudges;
    if (tested_divide(tested, line, FIRST_DEPTH, answer).ok &&
        answers_with(tested, line, answer->total))
        return true;
    tested_end(tested);
    tested->stays = tested->needs_nudging = false;
    return false;
}

// Whether one process can answer again and again, and whether it plays the moves after a FEN. What
// it says is held against its own word, which may be wrong.
static Status find_habits(Inquiry *inquiry) {
    TestedEngine *tested = inquiry->tested;
    const double timeout = tested->timeout;
    PerftLine longer = inquiry->line;
    line_play_text(&longer, text_of(CHANGING_MOVES));
    const bool can_stay = tested->layout.has_total && !tested->asking.as_arguments;
    tested->timeout = 3 * inquiry->patience.startup + inquiry->patience.answer;
    Answer answer;
    const bool stays =
        can_stay && (try_staying(tested, &longer, false, &answer) ||
                     (tested->knows_isready && try_staying(tested, &longer, true, &answer)));
    const Status status = stays ? success() : tested_divide(tested, &longer, FIRST_DEPTH, &answer);
    tested->asking.plays_moves = status.ok && template_carries_moves(tested->asking.template);
    if (tested->asking.plays_moves)
        tested->asking.plays_moves = answers_with(tested, &longer, answer.total);
    tested->timeout = timeout;
    return status;
}

static bool counts_thousands(TestedEngine *tested, const PerftLine *line) {
    Answer answer;
    return tested_divide(tested, line, FOUR_DIGIT_DEPTH, &answer).ok &&
           count_to_double(answer.total) >= 1000;
}

// "8 902" may be two numbers, so it is taken for one only if the total is otherwise cut short.
static void find_grouping(TestedEngine *tested, const PerftLine *line) {
    if (counts_thousands(tested, line))
        return;
    tested_end(tested);
    tested->layout.style.groups_by_spaces = true;
    tested->layout.style.groups_by_spaces = counts_thousands(tested, line);
    tested_end(tested);
}

static void describe(const TestedEngine *tested) {
    const bool should_stay = tested->layout.has_total && !tested->asking.as_arguments;
    remark("%s %s '%s', and prints %s", tested->command,
           tested->asking.as_arguments ? "takes the arguments" : "answers", tested->asking.template,
           !tested->layout.lists_moves ? "only a total"
           : tested->layout.has_total  ? "each move's count and a total"
                                       : "each move's count");
    if (should_stay && !tested->stays)
        remark("it is started afresh for each count, since one run does not give the same count "
               "twice: does it flush its output, and reset its counter?");
    if (!tested->asking.plays_moves && template_carries_moves(tested->asking.template))
        remark("it does not play the moves that follow a FEN, so it gets FENs alone");
}

static Status prepare_samples(Inquiry *inquiry, Perft *perft) {
    ParsedFen parsed;
    line_start(&inquiry->line, text_of(SIMPLE_FEN), &parsed);
    line_start(&inquiry->other_line, text_of(OTHER_FEN), &parsed);
    inquiry->other.depth = FIRST_DEPTH;
    Status status = perft_divide(perft, &parsed.position, FIRST_DEPTH, &inquiry->other.known);
    for (int i = 0; status.ok && i < 2; i++) {
        Sample *sample = &inquiry->samples[i];
        sample->depth = FIRST_DEPTH + i;
        status = perft_divide(perft, &inquiry->line.end.position, sample->depth, &sample->known);
    }
    return status;
}

Status dialect_find(TestedEngine *tested, const char *template, Perft *perft) {
    Inquiry *inquiry = calloc(1, sizeof *inquiry);
    if (!inquiry)
        return failure("no memory to question the engine");
    inquiry->tested = tested;
    const Asking given[] = {{template}, {template, .as_arguments = true}};
    Status status = prepare_samples(inquiry, perft);
    if (status.ok)
        status = template ? find_asking(inquiry, given, strstr(template, "{fen}") ? 2 : 1)
                          : find_asking(inquiry, LIKELY, COUNT_OF(LIKELY));
    if (status.ok && inquiry->best_quality == 0)
        status = report_failure(inquiry);
    if (status.ok) {
        *tested = inquiry->best;
        status = find_habits(inquiry);
    }
    if (status.ok) {
        find_grouping(tested, &inquiry->line);
        describe(tested);
    }
    free(inquiry);
    return status;
}
