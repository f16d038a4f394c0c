// Lines from a GUI, carried out one by one on this thread. tests/uci/test_stress.c has the races.
//
// The lines are tamed first, so that none takes long, and none can name a file outside the folder
// that the target works in.
#include "tests/fuzz/target.h"

#include "engine/notation/book.h"
#include "engine/notation/setup.h"
#include "tests/search/syzygy/made_tables.h"
#include "tests/support/client.h"
#include "tests/support/learning.h"
#include "uci/commands.h"
#include "uci/options.h"
#include "uci/output.h"

#include <unistd.h>

enum { MAX_COMMAND_BYTES = 8192, MAX_HASH_OR_THREADS = 2 };

#define NODE_LIMIT " nodes 20"

static const char *const SEEDS[] = {
    "uci\nisready\nhelp\nregister later\nucinewgame\nbench 0\ngo perft 2\nquit",
    "position startpos moves e2e4 e5 Nf3\nd\neval\ngo nodes 9 depth 2 searchmoves b8c6 d6",
    ("position fen " BUSY_FEN " moves e1c1\ndebug on\ngo wtime -20 btime 1.5 binc 9 movestogo 1"),
    ("setoption name UCI_Chess960 value true\n"
     "position fen \"1rk4r/8/8/8/8/8/8/RR2K2R w HBhb -\" id \"moves\"; moves O-O\ngo ponder\n"
     "ponderhit\nstop"),
    "setoption name MultiPV value 3\nposition fen 7k/8/6K1/8/8/8/8/R7 w\ngo mate 1",
    "setoption name Threads value 2\nsetoption name Hash value 2\ngo movetime 99",
    "setoption name OwnBook value true\nsetoption name BookFile value book\ngo depth 9",
    "setoption name SyzygyPath value tables\nposition fen 7k/8/8/8/8/8/n7/KR6 w\ngo nodes 9",
    "setoption name EvalFile value \"network\"\nsetoption name CPU value baseline\neval",
    "setoption name Debug Log File value log\ngo nodes 9",
    "setoption name Evaluation value Material\nsetoption name Clear Hash\ngo infinite",
};

static State state;
static FILE *printed;              // reads what goes to standard output
static char reset_commands[16384]; // set each option to its default
static Network small_network;

static const char *take_output(void) {
    static char output[1 << 20];
    const size_t size = (size_t)ftell(stdout);
    assert_true(size < sizeof output);
    if (size > 0) {
        rewind(stdout);
        rewind(printed);
        assert_int_equal(fread(output, 1, size, printed), size);
    }
    output[size] = '\0';
    return output;
}

// The inbox is closed behind the line, which ends any search that would wait for the GUI.
static const char *carry_out(Text line, bool then_stop) {
    state.inbox = inbox_create();
    inbox_deliver(state.inbox, line, false);
    if (then_stop)
        inbox_deliver(state.inbox, text_of("stop"), false);
    inbox_close(state.inbox);
    for (bool too_long; inbox_take(state.inbox, &line, &too_long);)
        run_command(&state, line, too_long);
    inbox_destroy(state.inbox);
    return take_output();
}

// A log may have been given any name, even that of one of these files, so all are made afresh.
static void furnish_folder(void) {
    const Path folder = scratch_path("files");
    assert_ok(folder_create(folder.text));
    empty_folder(folder.text);
    assert_int_equal(chdir(folder.text), 0);
    assert_ok(network_save(&small_network, "network"));

    const Position start = start_position();
    const Move move = move_of(&start, "e4");
    uint8_t entry[16] = {[8] = (uint8_t)(move >> 8), (uint8_t)move, 0, 1};
    for (int i = 0; i < 8; i++)
        entry[i] = (uint8_t)(book_key(&start, NO_SQUARE) >> (56 - 8 * i));
    write_file("book", (Bytes){entry, sizeof entry});

    assert_ok(folder_create("tables"));
    save_file(&(Path){"tables"}, "KRvK.rtbw", made_wdl("KRvK", WDL_WIN, WDL_LOSS));
    save_file(&(Path){"tables"}, "KRvKN.rtbw", made_wdl("KRvKN", WDL_DRAW, WDL_DRAW));
}

static void learn_defaults(void) {
    for (Bytes lines = bytes_in(text_of(carry_out(text_of("uci"), false))); lines.size > 0;) {
        Text line = take_line(&lines);
        text_take_until(&line, "option");
        const Text name = text_take_until(&line, "type");
        text_take_until(&line, "default");
        const Text value = text_take_word(&line);
        if (value.length > 0)
            assert_true(string_append(reset_commands, sizeof reset_commands,
                                      "setoption %.*s value %.*s\n", QUOTED(name), QUOTED(value)));
    }
}

static void start(void) {
    add_text_seeds(SEEDS, COUNT_OF(SEEDS));
    const Path output = scratch_path("output");
    assert_non_null(freopen(output.text, "wb", stdout));
    assert_ok(file_open(output.text, "rb", &printed));
    setbuf(printed, NULL);
    small_network = random_network(&(Random){1}, WIDTH_STEP);
    furnish_folder();

    assert_ok(options_start(&state));
    carry_out(text_of("setoption name Hash value 1"), false);
    state.defaults = state.settings;
    learn_defaults();
}

static bool has_word(Text line, const char *wanted) {
    for (Text word; (word = text_take_word(&line)).length > 0;)
        if (text_is(word, wanted))
            return true;
    return false;
}

static bool ends_in_number_within(Text line, int64_t lowest, int64_t highest) {
    Text last = {line.start, 0};
    for (Text word; (word = text_take_word(&line)).length > 0;)
        last = word;
    int64_t number;
    return text_to_integer(last, &number) && number >= lowest && number <= highest;
}

// Numbers that are sure to be refused get through. A benchmark is slow even to set up.
static bool is_too_costly(Text name, Text arguments) {
    if (text_is(name, "bench"))
        return text_trim(arguments).length == 0 || ends_in_number_within(arguments, 1, MAX_DEPTH);
    return (has_word(arguments, "Hash") || has_word(arguments, "Threads")) &&
           ends_in_number_within(arguments, MAX_HASH_OR_THREADS + 1, INT32_MAX);
}

// Without these characters a path is a plain name in the working folder, whichever command or
// option takes it. Only `position` and `go` keep them, for FENs and fractions.
static void confine_paths(Text name, char *line, size_t length) {
    if (text_is(name, "position") || text_is(name, "go"))
        return;
    for (size_t i = 0; i < length; i++)
        if (line[i] && strchr("/\\:.", line[i]))
            line[i] = '_';
}

static void check_answer(Text name, bool searches, const char *output) {
    for (const char *c = output; *c; c++)
        if (*c != '\n' && (*c < ' ' || *c > '~'))
            fail_msg("the output has the byte %d", *c);
    assert_int_equal(count_lines(output, "readyok"), text_is(name, "isready"));
    assert_int_equal(count_lines(output, "bestmove"), searches);
    if (searches && state.position_status.ok)
        check_search_output(&state.game, output);
    else if (searches)
        assert_true(strstr(output, "info string ERROR") && strstr(output, "bestmove 0000\n"));
    if (text_is(name, "position")) {
        assert_int_equal(count_lines(output, "info string ERROR"), !state.position_status.ok);
        check_position(&state.game.position);
    }
}

// What the lines of one input have done so far.
typedef struct {
    bool has_searched, has_logged, has_complaint;
} Effects;

// A search gets a small node limit, which overrules any before it. To see what its own limits do,
// it may be left `as_typed` and stopped at once, like a count; but a thousand nodes pass before it
// hears.
static void run_line(Text line, bool as_typed, Effects *effects) {
    Text arguments = line;
    const Text name = text_take_word(&arguments);
    if (line.length > MAX_COMMAND_BYTES || is_too_costly(name, arguments))
        return;
    const bool searches = text_is(name, "go") && !text_is(text_take_word(&arguments), "perft");
    const bool is_limited = searches && !as_typed;
    char tamed[MAX_COMMAND_BYTES + sizeof NODE_LIMIT];
    memcpy(tamed, line.start, line.length);
    memcpy(tamed + line.length, NODE_LIMIT, sizeof NODE_LIMIT);
    confine_paths(name, tamed, line.length);

    const char *output =
        carry_out((Text){tamed, line.length + (is_limited ? strlen(NODE_LIMIT) : 0)}, !is_limited);
    check_answer(name, searches, output);
    effects->has_searched |= searches;
    effects->has_logged |= state.settings.log_file.text[0] != '\0';
    effects->has_complaint |= strstr(output, "info string unknown") != NULL;
}

static void undo(const Effects *effects) {
    if (memcmp(&state.settings, &state.defaults, sizeof state.settings) != 0)
        for (Bytes lines = bytes_in(text_of(reset_commands)); lines.size > 0;)
            assert_lacks(carry_out(take_line(&lines), false), "ERROR");
    if (effects->has_searched)
        searcher_forget(state.searcher);
    if (effects->has_logged)
        furnish_folder();
}

static bool run(Bytes input) {
    const Position position = start_position();
    game_start(&state.game, &position);
    state.position_status = success();
    state.random = (Random){1};
    state.debug = false;
    rewind(stdout);

    Effects effects = {0};
    const bool as_typed = is_one_in(input, 32);
    while (input.size > 0)
        run_line(take_line(&input), as_typed, &effects);
    undo(&effects);
    return state.position_status.ok && !effects.has_complaint;
}

const FuzzTarget FUZZ_TARGET = {"uci", start, run};
