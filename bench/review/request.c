#include "bench/review/request.h"

#include "engine/base/character.h"
#include "engine/os/cpu.h"

#include <locale.h>
#include <wctype.h>

const char REVIEW_USAGE[] =
    "Usage: tura review FILE [FLAGS] > REVIEWED.pgn\n"
    "\n"
    "Scores each move of the games in a PGN file, marks the errors and says why they are errors.\n"
    "The FILE - is standard input.\n"
    "\n"
    "  --html FILE      Also write a web page with a board and a graph.\n"
    "  --puzzles FILE   Also write the missed chances as EPD.\n"
    "  --side COLOUR    Mark only white or black.\n"
    "  --player NAME    Mark only this player, and add up all their games.\n"
    "  --movetime MS    Milliseconds for the first look at each position.\n"
    "  --depth N        Plies for it.\n"
    "  --nodes N        Nodes for it, such as 100k. With no limit, a game takes about ten "
    "seconds.\n"
    "  --threads N      Threads (one for each core).\n"
    "  --hash MB        Size of each thread's hash table (16, or less with few nodes).\n"
    "  --syzygy FOLDER  Endgame tablebases.\n"
    "  --network FILE   A network's file, 'built-in', or 'material' for none.\n"
    "  --cpu TIER       Use baseline, avx2 or avx512 code instead of the best for this CPU.\n";

enum {
    // For each thread that one game can keep busy.
    DEFAULT_MILLISECONDS = 45,
    MOST_BUSY_THREADS = 10,
    DEFAULT_MEGABYTES = 16,
    NODES_PER_MEGABYTE = 10000,
};

static void fill_in_defaults(PanelSettings *panel) {
    Limits *limits = &panel->limits;
    if (!note_given_limits(limits))
        limits->move_time =
            limit_of(DEFAULT_MILLISECONDS * min_int64(panel->analyst.threads, MOST_BUSY_THREADS));
    // The table is cleared often, which would take longer than a short search.
    if (panel->analyst.megabytes == 0)
        panel->analyst.megabytes =
            limits->nodes.given
                ? clamp_int64(limits->nodes.value / NODES_PER_MEGABYTE, 1, DEFAULT_MEGABYTES)
                : DEFAULT_MEGABYTES;
}

static Status read_side(const char *name, Color *side) {
    for (*side = WHITE; *side < COLOR_COUNT; ++*side)
        if (name && text_is(text_of(name), color_name(*side)))
            return success();
    return name ? failure("--side is '%.80s', not white or black", name) : success();
}

Status read_review_request(Arguments arguments, ReviewRequest *request) {
    *request = (ReviewRequest){.panel.analyst.threads = min_int(cpu_count(), MAX_THREADS)};
    Limits *limits = &request->panel.limits;
    AnalystSettings *analyst = &request->panel.analyst;
    const char *cpu = "auto", *side = NULL;
    const Flag flags[] = {{"--html", .text = &request->html},
                          {"--puzzles", .text = &request->puzzles},
                          {"--side", .text = &side},
                          {"--player", .text = &request->player},
                          {"--syzygy", .text = &request->syzygy},
                          ANALYSIS_FLAGS(limits, analyst, &cpu),
                          {"--help", .is_on = &request->wants_help}};
    Status status = arguments_parse(&arguments, flags, COUNT_OF(flags));
    if (!status.ok || request->wants_help)
        return status;
    if (arguments.count != 1)
        return failure("review takes one PGN file; see tura review --help");
    request->input = arguments.words[0];
    request->panel.seeks_answers = request->html;
    request->panel.seeks_puzzles = request->puzzles;
    fill_in_defaults(&request->panel);
    setlocale(LC_CTYPE, "C.UTF-8"); // for the letter case of names
    status = read_side(side, &request->side);
    return status.ok ? tier_parse(text_of(cpu), &analyst->tier) : status;
}

static CodePoint take_small_letter(Text *rest) {
    const CodePoint character = text_take_character(rest);
    return character == (wint_t)character ? towlower((wint_t)character) : character;
}

static bool same_letters(Text a, Text b) {
    while (a.length > 0 && b.length > 0)
        if (take_small_letter(&a) != take_small_letter(&b))
            return false;
    return a.length == b.length;
}

// Blanks and commas part the words of a name. Empty when none is left.
static Text take_name(Text *rest) {
    for (Text word; (word = text_take_word(rest)).length > 0;) {
        const Text name = text_take_before(&word, ',');
        if (word.length > 0)
            *rest = text_between(word.start, text_end(*rest));
        if (name.length > 0)
            return name;
    }
    return *rest;
}

static bool has_name(Text player, Text wanted) {
    for (Text name; (name = take_name(&player)).length > 0;)
        if (same_letters(name, wanted))
            return true;
    return false;
}

// "Carlsen, Magnus" answers to "carlsen" and to "Magnus Carlsen" too.
static bool answers_to(Text player, Text wanted) {
    int count = 0;
    for (Text name; (name = take_name(&wanted)).length > 0; count++)
        if (!has_name(player, name))
            return false;
    return count > 0;
}

bool is_asked_about(const ReviewRequest *request, const PgnGame *game, Color side) {
    return request->side != opponent(side) &&
           (!request->player ||
            answers_to(pgn_tag_value(game, color_name(side)), text_of(request->player)));
}
