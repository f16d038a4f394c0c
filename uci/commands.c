#include "uci/commands.h"

#include "bench/cli/program.h"
#include "engine/base/lines.h"
#include "engine/notation/epd.h"
#include "engine/notation/move_text.h"
#include "engine/notation/setup.h"
#include "uci/eval.h"
#include "uci/go.h"
#include "uci/options.h"
#include "uci/output.h"
#include "uci/prompt.h"
#include "uci/tuning.h"

#include <string.h>

static void uci_command(State *state, Text arguments) {
    (void)arguments;
    say("id name Tura %s", version_text());
    say("id author the Tura project");
    options_list(&state->defaults);
    say("uciok");
}

static void isready_command(State *state, Text arguments) {
    (void)state, (void)arguments;
    say("readyok");
}

static void new_game_command(State *state, Text arguments) {
    (void)arguments;
    searcher_forget(state->searcher);
    tablebases_unmap(state->tablebases);
    memset(state->lag_meters, 0, sizeof state->lag_meters);
}

static void debug_command(State *state, Text arguments) {
    const Text word = text_trim(arguments);
    if (text_is(word, "on") || text_is(word, "off"))
        state->debug = text_is(word, "on");
    else
        say("info string debug takes on or off, not '%.*s'", QUOTED(word));
}

static void register_command(State *state, Text arguments) {
    (void)state, (void)arguments;
    say("info string Tura needs no registration");
}

// Outside quotes, and perhaps after a move number.
static bool holds_move(Text operation) {
    for (Text rest = text_take_before(&operation, '"'); rest.length > 0;)
        for (Text word = text_take_word(&rest); word.length > 0;)
            if (has_shape_of_move(text_take_before(&word, '.')))
                return true;
    return false;
}

// Anything else after a FEN may be moves that lack their keyword, and must not be passed over.
static bool is_epd_tail(Text tail) {
    if (!memchr(tail.start, ';', tail.length))
        return epd_starts_operation(tail);
    while (tail.length > 0) {
        const Text operation = epd_take_field(&tail, ';');
        if (!epd_starts_operation(operation) && holds_move(operation))
            return false;
    }
    return true;
}

// Like text_take_until, but the keyword does not count inside a string of an EPD tail. The first
// two words are left alone: a quote there belongs to the FEN.
static Text take_until_moves(Text *rest) {
    const Text all = *rest;
    for (int count = 0;; count++) {
        const Text word = text_take_word(rest);
        if (word.length == 0 || text_is(word, "moves"))
            return (Text){all.start, (size_t)(word.start - all.start)};
        if (count < 2 || word.start[0] != '"')
            continue;
        const char *end = memchr(word.start + 1, '"', word.length - 1 + rest->length);
        if (end)
            *rest = text_skip(all, (size_t)(end + 1 - all.start));
    }
}

static Status read_position(State *state, Text arguments) {
    Text origin = take_until_moves(&arguments);
    const Text kind = text_take_word(&origin);
    ParsedFen parsed = {.position = start_position(), .tail = text_trim(origin)};
    if (text_is(kind, "fen")) {
        const Status status =
            epd_parse(origin, state->settings.chess960 ? CHESS960 : ORDINARY_CHESS, &parsed);
        if (!status.ok)
            return status;
    } else if (!text_is(kind, "startpos")) {
        return failure("position takes startpos or fen, not '%.*s'", QUOTED(kind));
    }
    if (parsed.tail.length > 0 && !(text_is(kind, "fen") && is_epd_tail(parsed.tail)))
        return failure("expected 'moves' after the position, not '%.*s'", QUOTED(parsed.tail));
    if (parsed.warning[0])
        say("info string %s", parsed.warning);
    game_start(&state->game, &parsed.position);
    return game_play_text(&state->game, arguments);
}

static void position_command(State *state, Text arguments) {
    state->position_status = read_position(state, arguments);
    say_any_error(state->position_status);
}

static void help_command(State *state, Text arguments);

static const struct {
    const char *name;
    void (*run)(State *state, Text arguments);
    const char *help;
} COMMANDS[] = {
    {"uci", uci_command, "list the options"},
    {"setoption", options_set, "name NAME [value VALUE]"},
    {"isready", isready_command, "answer readyok"},
    {"ucinewgame", new_game_command, "forget earlier searches"},
    {"position", position_command, "startpos | fen FEN, then [moves e2e4 e7e5 ...]"},
    {"go", go_command,
     "search: [depth N] [movetime MS] [nodes N] [mate N] [infinite] [ponder] [searchmoves ...] "
     "[wtime btime winc binc movestogo N]"},
    {"go perft", NULL, "N: count the lines of N plies"},
    {"perft", perft_command, "N: the same"},
    {"divide", perft_command, "N: the same"},
    {"stop", NULL, "end the search or the count"},
    {"ponderhit", NULL, "the expected move was played"},
    {"d", board_command, "draw the board"},
    {"eval", eval_command, "show the static evaluation, and what each piece is worth"},
    {"bench", bench_command, "[DEPTH]: search a fixed set of positions"},
    {"spsa", spsa_command, "list the search's parameters, in a tuning build"},
    {"debug", debug_command, "on | off: show the time planned for each search"},
    {"register", register_command, "not needed"},
    {"help", help_command, "this list"},
    {"quit", NULL, "exit"},
};

static void help_command(State *state, Text arguments) {
    (void)arguments;
    say("Tura is a UCI chess engine, running on the %s tier. Load it into a chess GUI, or type:",
        tier_name(chosen_tier(&state->settings)));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        say("  %-11s %s", COMMANDS[i].name, COMMANDS[i].help);
}

Text take_unknown_words(Text *line) {
    Text rest = *line;
    for (Text word; (word = text_take_word(&rest)).length > 0;) {
        for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
            if (!text_is(word, COMMANDS[i].name))
                continue;
            const Text unknown = {line->start, (size_t)(word.start - line->start)};
            *line = text_skip(*line, unknown.length);
            return unknown;
        }
    }
    return (Text){line->start, 0};
}

static void refuse_long_line(State *state, Text name) {
    const Status refusal =
        failure("the '%.*s' line is over %d bytes long", QUOTED(name), MAX_LINE_BYTES);
    say_any_error(refusal);
    // If all that was kept is blank, the rest may have been a position.
    if (text_is(name, "position") || name.length == 0)
        state->position_status = refusal;
    if (text_is(name, "go"))
        say("bestmove 0000");
}

void run_command(State *state, Text line, bool too_long) {
    const Text name = text_take_word(&line);
    if (too_long) {
        refuse_long_line(state, name);
        return;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (COMMANDS[i].run && text_is(name, COMMANDS[i].name)) {
            COMMANDS[i].run(state, line);
            return;
        }
    }
    say("info string unknown command '%.*s'; try help", QUOTED(name));
}
