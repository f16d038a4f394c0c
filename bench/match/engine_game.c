#include "bench/match/engine_game.h"

#include "bench/cli/output.h"

// The settings that most testers give their match runner.
static const Adjudication OF_MATCHES = {
    .win_score = 1000, .win_plies = 8, .draw_score = 10, .draw_plies = 16, .draw_min_move = 40};

// An engine that is late has only lost on time if it still obeys `stop`.
static const double SECONDS_TO_STOP = 1;

// Most engines begin to stop when `movetime` is up, and a busy machine delays them further.
enum { MOVE_TIME_GRACE_MILLISECONDS = 250 };

typedef struct {
    const Terms *terms;
    const Seat *seats;
    Referee referee;
    UciGame told;
    Random random;
    PlayedGame *played;
} Table;

static void forfeit(Table *table, Color loser, Termination termination, const char *format, ...)
    PRINTF_LIKE(4, 5);

static void forfeit(Table *table, Color loser, Termination termination, const char *format, ...) {
    char deed[MAX_PRINTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    format_printable(deed, format, arguments);
    va_end(arguments);
    snprintf(table->played->reason, sizeof table->played->reason, "%s %.140s", color_name(loser),
             deed);
    referee_forfeit(&table->referee, loser, termination);
    uci_kill(table->seats[loser].client);
}

static void forfeit_for_silence(Table *table, Color loser, Hearing hearing, const char *awaited) {
    if (hearing == WENT_AWAY)
        forfeit(table, loser, BY_CRASH, "disconnects: it %s",
                table->seats[loser].client->ending.text);
    else
        forfeit(table, loser, BY_HANG, "hangs: %s", awaited);
}

static GoText go_on_the_clock(const Table *table) {
    const Referee *referee = &table->referee;
    const Pace pace = referee->pace;
    GoText go = go_text(&table->terms->limits);
    if (pace.clock)
        string_append(go.text, sizeof go.text, " wtime %lld btime %lld winc %lld binc %lld",
                      (long long)(referee->clocks[WHITE].left / 1000),
                      (long long)(referee->clocks[BLACK].left / 1000), (long long)pace.increment,
                      (long long)pace.increment);
    const int64_t made = referee->clocks[referee->game.position.side].moves_made;
    if (pace.period)
        string_append(go.text, sizeof go.text, " movestogo %lld",
                      (long long)(pace.period - made % pace.period));
    return go;
}

static bool is_timed(const Terms *terms) {
    return terms->pace.clock || terms->limits.move_time.given;
}

static Microseconds time_allowed(const Table *table, Color side) {
    const Terms *terms = table->terms;
    if (!is_timed(terms))
        return (Microseconds)(terms->timeout * 1e6);
    return 1000 * terms->margin + (terms->pace.clock ? table->referee.clocks[side].left
                                                     : 1000 * (terms->limits.move_time.value +
                                                               MOVE_TIME_GRACE_MILLISECONDS));
}

// Has NO_MOVE if the engine forfeits.
static PlayedMove ask_engine(Table *table, Color side) {
    UciClient *client = table->seats[side].client;
    const GoText go = go_on_the_clock(table);
    const Microseconds allowed = time_allowed(table, side);
    Thought thought = entrant_think(client, &table->told, &go, allowed);
    const bool is_late =
        is_timed(table->terms) && (thought.hearing == STAYED_SILENT || thought.elapsed > allowed);
    if (is_late && thought.hearing == STAYED_SILENT) {
        uci_send(client, "stop");
        thought.hearing = uci_await(client, BEST_MOVE, seconds_from_now(SECONDS_TO_STOP));
    }
    if (thought.hearing != ANSWERED)
        forfeit_for_silence(table, side, thought.hearing,
                            is_late ? "no move in time, nor after stop"
                                    : "no move within the --timeout");
    else if (is_late)
        forfeit(table, side, BY_FLAG, "loses on time: no move within %lld ms",
                (long long)(allowed / 1000));
    else if (thought.move == NO_MOVE)
        forfeit(table, side, BY_ILLEGAL_MOVE, "makes an illegal move: %s",
                thought.word[0] ? thought.word : "none at all");
    return (PlayedMove){is_late ? NO_MOVE : thought.move, thought.score, thought.depth,
                        thought.elapsed};
}

// As the engine searches with that UCI_Elo, when it has time enough.
static PlayedMove ask_level(Table *table, const Seat *seat) {
    const Game *game = &table->referee.game;
    Limits limits = {0};
    limit_strength(&limits, seat->level, &game->position, random_next(&table->random));
    const SearchResult found = searcher_run(seat->searcher, game, &limits, NULL, NULL);
    return (PlayedMove){first_move(&found.best), found.best.score, found.best.depth, found.elapsed};
}

static void record(Table *table, PlayedMove move) {
    table->played->moves[table->played->plies++] = move;
    uci_game_play(&table->told, move.move);
}

static void take_seat(Table *table, Color color) {
    const Seat *seat = &table->seats[color];
    char *name = table->played->names[color];
    if (!seat->entrant) {
        snprintf(name, sizeof table->played->names[0], "Tura at %d", seat->level);
        table->played->level = seat->level;
        searcher_forget(seat->searcher);
        return;
    }
    memcpy(name, seat->entrant->name, sizeof seat->entrant->name);
    const Hearing hearing =
        table->referee.termination == NOT_OVER ? entrant_new_game(seat->client) : ANSWERED;
    if (hearing != ANSWERED)
        forfeit_for_silence(table, color, hearing, "no readyok");
}

static void conclude(const Referee *referee, PlayedGame *played) {
    played->termination = referee->termination;
    played->result = referee->result;
    const char *winner = color_name(referee->result == WHITE_WINS ? WHITE : BLACK);
    if (referee->termination >= BY_CRASH)
        return;
    if (referee->result != DRAWN)
        snprintf(played->reason, sizeof played->reason, "%s %s", winner,
                 referee->termination == BY_THE_LAWS ? "mates" : "wins by adjudication");
    else
        snprintf(played->reason, sizeof played->reason, "%s",
                 referee->termination == BY_THE_LAWS ? game_outcome_text(&referee->game)
                                                     : "Draw by adjudication");
}

void play_engine_game(const Terms *terms, const Seat seats[COLOR_COUNT], const Opening *opening,
                      const atomic_bool *is_called_off, PlayedGame *played) {
    Table table = {terms, seats, .played = played,
                   .random = {scramble((uint64_t)terms->seed) - (uint64_t)played->number}};
    played->start = opening->start;
    played->book_plies = opening->plies;
    played->plies = 0;
    uci_game_start(&table.told, &opening->start, terms_variant(terms));
    for (int i = 0; i < opening->plies; i++)
        record(&table, (PlayedMove){opening->moves[i]});
    table.referee = referee_start(&table.told.game, terms->pace,
                                  terms->adjudicates ? OF_MATCHES : (Adjudication){0},
                                  terms->most_plies - opening->plies);
    take_seat(&table, WHITE);
    take_seat(&table, BLACK);
    while (table.referee.termination == NOT_OVER && !atomic_load(is_called_off)) {
        const Color side = table.referee.game.position.side;
        const bool is_engine = seats[side].entrant;
        const PlayedMove move =
            is_engine ? ask_engine(&table, side) : ask_level(&table, &seats[side]);
        if (move.move == NO_MOVE)
            break;
        record(&table, move);
        // A level is the same on any machine, so its time does not count.
        referee_take_move(&table.referee, move.move, move.score, is_engine ? move.elapsed : 0);
    }
    conclude(&table.referee, played);
}
