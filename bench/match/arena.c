#include "bench/match/arena.h"

#include "bench/cli/analyst.h"
#include "bench/cli/output.h"
#include "bench/cli/progress.h"
#include "bench/match/pgn_log.h"
#include "engine/os/thread.h"

#include <stdlib.h>

// The TT of a level is the size that the engine's is by default.
enum { JUDGE_MEGABYTES = 1, LEVEL_MEGABYTES = 16 };
enum { SECONDS_TO_FIRST_REPORT = 2, SECONDS_BETWEEN_REPORTS = 10 };

typedef struct {
    const Organiser *organiser;
    Microseconds started;
    atomic_bool is_over;
    Monitor monitor; // guards all below
    PgnLog log;
    int64_t games_begun;
    double next_report;
    Standings standings;
    Status status;
} Arena;

// What one thread plays with.
typedef struct {
    UciClient clients[2];
    Analyst tura; // it makes openings, and plays the levels
    PlayedGame played;
} Board;

static void close_arena(Arena *arena, Status status) {
    if (arena->status.ok && !children_were_interrupted())
        arena->status = status;
    atomic_store(&arena->is_over, true);
}

static bool begin_game(Arena *arena, Board *board, Seat seats[COLOR_COUNT]) {
    const Organiser *organiser = arena->organiser;
    monitor_enter(&arena->monitor);
    const bool begins =
        !atomic_load(&arena->is_over) && arena->games_begun < organiser->terms->games;
    board->played.number = arena->games_begun++;
    const Rating level = organiser->players[1] ? 0 : organiser->choose_level(organiser->context);
    monitor_leave(&arena->monitor);
    for (int i = 0; i < 2; i++)
        seats[first_player_color(&board->played) ^ i] =
            (Seat){organiser->players[i], &board->clients[i], level, board->tura.searcher};
    return begins;
}

static void report_forfeit(Arena *arena, const Seat seats[COLOR_COUNT], const PlayedGame *played) {
    const Color loser = played->result == WHITE_WINS ? BLACK : WHITE;
    arena->standings.forfeits[loser != first_player_color(played)][played->termination]++;
    print_line("Game %lld is forfeited by %s. %s", (long long)played->number + 1,
               played->names[loser], played->reason);
    const int earlier = (played->plies - played->book_plies) / 2;
    if (earlier > 0)
        print_line("    This leaves out its %d earlier move%s of the game, which --pgn keeps.",
                   earlier, earlier == 1 ? "" : "s");
    entrant_print_dialogue(seats[loser].entrant, seats[loser].client);
}

static void report_progress(Arena *arena) {
    const double seconds = seconds_since(arena->started);
    if (seconds < arena->next_report)
        return;
    arena->next_report = seconds + SECONDS_BETWEEN_REPORTS;
    const Standings *standings = &arena->standings;
    const Outlook outlook = arena->organiser->look_ahead(arena->organiser->context, standings);
    const ProgressText bar = progress_text(outlook.share_done, seconds);
    fprintf(stderr, "%lld games, +%lld =%lld -%lld, %s;%s\n", (long long)standings->games,
            (long long)standings->by_half_points[2], (long long)standings->by_half_points[1],
            (long long)standings->by_half_points[0], outlook.text, strchr(bar.text, ']') + 1);
}

static void count_game(Arena *arena, const Seat seats[COLOR_COUNT], const PlayedGame *played) {
    arena->standings.games++;
    arena->standings.by_half_points[half_points_won(played)]++;
    if (played->termination >= BY_CRASH)
        report_forfeit(arena, seats, played);
    const bool goes_on = arena->organiser->take_game(arena->organiser->context, played);
    Status status = pgn_log_add(&arena->log, played);
    if (status.ok)
        status = output_status();
    if (goes_on && status.ok)
        report_progress(arena);
    else
        close_arena(arena, status);
}

// A game in which this process was suspended is played again, since its clocks were wrong.
static Status play_undisturbed(Arena *arena, Board *board, const Seat seats[COLOR_COUNT]) {
    const Organiser *organiser = arena->organiser;
    const Opening opening =
        opening_book_pick(organiser->book, board->played.number / 2, board->tura.searcher);
    int suspensions;
    do {
        suspensions = children_times_left_alone();
        for (int i = 0; i < 2 && organiser->players[i]; i++) {
            const Status status = entrant_start(organiser->players[i], &board->clients[i]);
            if (!status.ok)
                return status;
        }
        play_engine_game(organiser->terms, seats, &opening, &arena->is_over, &board->played);
    } while (suspensions != children_times_left_alone());
    return success();
}

static Status play_games_at(Arena *arena, Board *board) {
    for (Seat seats[COLOR_COUNT]; begin_game(arena, board, seats);) {
        const Status status = play_undisturbed(arena, board, seats);
        if (!status.ok)
            return status;
        // An interrupt kills the engines, which is not their fault.
        if (children_were_interrupted())
            return failure("interrupted");
        monitor_enter(&arena->monitor);
        if (!atomic_load(&arena->is_over))
            count_game(arena, seats, &board->played);
        monitor_leave(&arena->monitor);
    }
    return success();
}

static Status use_board(Arena *arena, Board *board) {
    const bool has_levels = !arena->organiser->players[1];
    const AnalystSettings settings = {.megabytes = has_levels ? LEVEL_MEGABYTES : JUDGE_MEGABYTES,
                                      .tier = tier_best()};
    Status status = has_levels || arena->organiser->book->count == 0
                        ? analyst_open(&settings, &board->tura)
                        : success();
    if (status.ok)
        status = play_games_at(arena, board);
    uci_quit(&board->clients[0]);
    uci_quit(&board->clients[1]);
    analyst_close(&board->tura);
    return status;
}

static void take_part(void *context, int member) {
    (void)member;
    Arena *arena = context;
    Board *board = calloc(1, sizeof *board);
    const Status status = board ? use_board(arena, board) : failure("no memory for a game");
    free(board);
    monitor_enter(&arena->monitor);
    if (!status.ok)
        close_arena(arena, status);
    monitor_leave(&arena->monitor);
}

int64_t count_forfeits(const Standings *standings, int player) {
    int64_t count = 0;
    for (int termination = BY_CRASH; termination < TERMINATION_COUNT; termination++)
        count += standings->forfeits[player][termination];
    return count;
}

static void print_standings(const Arena *arena) {
    const Standings *standings = &arena->standings;
    const int64_t *games = standings->by_half_points;
    if (children_were_interrupted())
        print_line("Interrupted");
    print_line("Games: %lld in %.1f s; won %lld, drawn %lld, lost %lld (%.1f%%)",
               (long long)standings->games, seconds_since(arena->started), (long long)games[2],
               (long long)games[1], (long long)games[0],
               50.0 * (double)(2 * games[2] + games[1]) / (double)max_int64(standings->games, 1));
    for (int i = 0; i < 2; i++) {
        const int64_t *forfeits = standings->forfeits[i];
        if (count_forfeits(standings, i) > 0)
            print_line("Forfeits by %s: crashes %lld, hangs %lld, illegal moves %lld, on time %lld",
                       arena->organiser->players[i]->name, (long long)forfeits[BY_CRASH],
                       (long long)forfeits[BY_HANG], (long long)forfeits[BY_ILLEGAL_MOVE],
                       (long long)forfeits[BY_FLAG]);
    }
}

Status arena_run(const Organiser *organiser, Standings *standings) {
    Arena arena = {organiser, clock_now(), .monitor = NEW_MONITOR,
                   .next_report = SECONDS_TO_FIRST_REPORT};
    ThreadPool *pool = NULL;
    arena.status = pool_create(terms_concurrency(organiser->terms), &pool);
    if (arena.status.ok)
        arena.status = pgn_log_open(&arena.log, organiser->terms);
    if (arena.status.ok) {
        children_put_off_interrupts();
        pool_run(pool, take_part, &arena);
        print_standings(&arena);
    }
    pgn_log_close(&arena.log);
    pool_destroy(pool);
    *standings = arena.standings;
    return arena.status;
}
