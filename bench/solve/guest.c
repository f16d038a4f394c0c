#include "bench/solve/guest.h"

#include "bench/cli/output.h"
#include "engine/movegen.h"

static Status pass_on(OptionValues *options, const char *name, int64_t value, char text[24]) {
    snprintf(text, 24, "%lld", (long long)value);
    return value > 0 ? option_values_set(options, text_of(name), text_of(text)) : success();
}

Status guest_open(GuestSolver *guest, const AnalystSettings *settings) {
    OptionValues *options = &guest->entrant.options;
    if (option_values_find(options, text_of("UCI_Chess960")))
        return failure(
            "UCI_Chess960 is not for --option; it is set for each position that needs it");
    Status status = pass_on(options, "Threads", settings->threads, guest->threads);
    if (status.ok)
        status = pass_on(options, "Hash", settings->megabytes, guest->megabytes);
    return status.ok ? entrant_examine(&guest->entrant) : status;
}

void guest_close(GuestSolver *guest) {
    uci_quit(&guest->client);
}

static Thought think_afresh(GuestSolver *guest, const UciGame *told, const Limits *limits) {
    if (told->variant != guest->variant)
        uci_send(&guest->client, "setoption name UCI_Chess960 value %s",
                 told->variant == CHESS960 ? "true" : "false");
    guest->variant = told->variant;
    const Hearing hearing = entrant_new_game(&guest->client);
    if (hearing != ANSWERED)
        return (Thought){hearing, .score = NO_SCORE};
    const GoText go = go_text(limits);
    const double timeout = guest->timeout > 0 ? guest->timeout : usual_timeout(limits->nodes.value);
    return entrant_think(&guest->client, told, &go,
                         1000 * limits->move_time.value + (Microseconds)(timeout * 1e6));
}

// The move that is played counts, whatever line was shown last.
static Variation variation_of(const Thought *thought, const UciGame *told) {
    Variation found = {thought->score, thought->depth};
    line_from_uci(&told->game.position, text_of(thought->pv), told->variant, &found.line);
    if (first_move(&found) != thought->move)
        found.line = (Line){thought->move != NO_MOVE, {thought->move}};
    return found;
}

Status guest_solve(GuestSolver *guest, const Problem *problem, const Limits *limits,
                   SearchResult *result, Status *mishap) {
    UciGame told;
    uci_game_start(&told, &problem->position, variant_of(&problem->position));
    if (told.variant == CHESS960 && !guest->entrant.offers_chess960)
        return failure("line %lld is Chess960, and %.200s has no option UCI_Chess960",
                       (long long)problem->line_number, guest->entrant.command);
    if (!guest->client.process)
        guest->variant = ORDINARY_CHESS;
    const Status status = entrant_start(&guest->entrant, &guest->client);
    if (!status.ok)
        return status;
    const Thought thought = think_afresh(guest, &told, limits);
    *result = (SearchResult){variation_of(&thought, &told), (uint64_t)thought.nodes};
    if (thought.hearing == WENT_AWAY)
        *mishap = failure("The engine %s.", guest->client.ending.text);
    else if (thought.hearing == STAYED_SILENT)
        *mishap = failure("The engine did not answer within the --timeout.");
    else if (thought.move == NO_MOVE && count_legal_moves(&problem->position) > 0)
        *mishap = failure("'%s' is no legal move.", thought.word);
    if (!mishap->ok)
        uci_kill(&guest->client);
    return status;
}

void guest_print_mishap(const GuestSolver *guest, Status mishap) {
    print_line("    %s", mishap.cause);
    entrant_print_dialogue(&guest->entrant, &guest->client);
}
