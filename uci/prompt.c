#include "uci/prompt.h"

#include "bench/cli/arguments.h"
#include "bench/perft/count/perft.h"
#include "bench/speed/command.h"
#include "engine/notation/diagram.h"
#include "engine/notation/move_text.h"
#include "uci/output.h"

void board_command(State *state, Text arguments) {
    (void)arguments;
    if (say_any_error(state->position_status))
        return;
    const Position *position = &state->game.position;
    const Diagram diagram = diagram_of(position);
    for (int i = 0; i < DIAGRAM_LINES; i++)
        say("%s", diagram.lines[i]);
    say("Fen: %s", fen_write(position, notation_variant(state)).text);
    say("Key: %016llX", (unsigned long long)position->key);
    char checkers[SQUARE_COUNT * 3 + 1] = "";
    for (Bitboard rest = position->checkers; rest;)
        string_append(checkers, sizeof checkers, " %s", square_name(pop_square(&rest)).text);
    say("Checkers:%s", checkers);
    if (game_outcome(&state->game) != IN_PROGRESS)
        say("Outcome: %s", game_outcome_text(&state->game));
}

void perft_command(State *state, Text arguments) {
    int64_t depth;
    if (say_any_error(state->position_status) ||
        say_any_error(
            parse_integer("the perft depth", text_trim(arguments), 0, MAX_PERFT_DEPTH, &depth)))
        return;
    const Control *control = inbox_begin(state->inbox, (Task){.is_search = false});
    const Microseconds started = clock_now();
    const PerftSettings settings = {.tier = chosen_tier(&state->settings),
                                    .threads = state->settings.threads,
                                    .stop = &control->stop};
    Division division;
    if (say_any_error(perft_once(&settings, &state->game.position, (int)depth, &division)))
        return;
    for (int i = 0; i < division.moves.count; i++)
        say("%s: %s", move_to_uci(division.moves.moves[i], notation_variant(state)).text,
            count_text(division.counts[i]).text);
    const double seconds = seconds_since(started);
    say("info string time %.0f ms, %.0f nodes a second", 1000 * seconds,
        count_to_double(division.total) / (seconds + 1e-6));
    say("%s", "");
    say("Nodes searched: %s", count_text(division.total).text);
    say("%s", "");
}

void bench_command(State *state, Text arguments) {
    const Control *control = inbox_begin(state->inbox, (Task){.is_search = false});
    const Benchmark benchmark = {.tier = chosen_tier(&state->settings), .control = control};
    say_any_error(report_benchmark(text_trim(arguments), benchmark, say));
}
