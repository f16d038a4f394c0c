#include "bench/games/selfplay.h"

#include "bench/games/game_store.h"
#include "bench/games/quick_params.h"
#include "bench/games/side_lines.h"
#include "engine/os/thread.h"
#include "engine/os/thread_pool.h"

enum {
    // The TT is small, since it is cleared for every game.
    NODES_PER_TT_MEGABYTE = 4000,
    MOST_TT_MEGABYTES = 64,
    // Some games go on to mate, so that the network sees how a won game is won.
    GAMES_PER_FULL_GAME = 10,
    PAIR_HALF_POINTS = 4,
    SECONDS_BETWEEN_REPORTS = 30,
};

// Between strong players most games are decided while the board is full, and that is also where a
// network has most to learn. Whole games spend only a third of their moves there.
enum { MIDDLEGAME_PERCENT = 75 };
static const LineEnd MIDDLEGAME_END = {
    .plies = 80, .piece_count = 17, .score = 400, .result = UNFINISHED};

typedef struct {
    const PlaySettings *settings;
    Microseconds started;
    Monitor monitor; // guards all below
    GameStore store;
    int64_t games_begun;
    int reports;
    PlayTotals totals;
    Status status;
} Tournament;

// One game, or in a match a pair.
typedef struct {
    Random random;
    Params params[2]; // set only by a coach
    GameRecord records[2];
    SideLines side_lines;
} Round;

static int games_per_round(const PlaySettings *settings) {
    return 1 + settings->is_match;
}

static void report(const Tournament *tournament) {
    const PlaySettings *settings = tournament->settings;
    FILE *log = settings->log;
    const PlayTotals *totals = &tournament->totals;
    const double seconds = seconds_since(tournament->started);
    if (!log)
        return;
    fprintf(log, "%5.0f s: %lld games, %lld positions (%.1f million an hour)", seconds,
            (long long)totals->games, (long long)totals->positions,
            (double)totals->positions / seconds * 3600 / 1e6);
    if (settings->is_match && !settings->coach) {
        const EloDifference rating = rate_match_warily(&totals->score);
        fprintf(log, ", score %.1f%%, Elo %s", 100 * rating.share, elo_text(rating, 0).text);
    }
    if (settings->test)
        fprintf(log, ", LLR %.2f of %.2f", log_likelihood_ratio(&totals->score, *settings->test),
                DECISIVE_LOG_LIKELIHOOD);
    fputc('\n', log);
    fflush(log);
}

static bool reached(int64_t value, int64_t limit) {
    return limit > 0 && value >= limit;
}

static bool is_over(const Tournament *tournament) {
    const PlaySettings *settings = tournament->settings;
    return !tournament->status.ok || tournament->totals.test_result != UNDECIDED ||
           reached(tournament->games_begun, settings->games) ||
           reached(tournament->totals.positions, settings->positions) ||
           reached((int64_t)seconds_since(tournament->started), settings->seconds);
}

// A round's seed depends on its number and not on the thread.
static bool begin_round(Tournament *tournament, Round *round) {
    const PlaySettings *settings = tournament->settings;
    monitor_enter(&tournament->monitor);
    const bool begins = !is_over(tournament);
    round->random =
        (Random){scramble(scramble((uint64_t)settings->seed) + (uint64_t)tournament->games_begun)};
    tournament->games_begun += games_per_round(settings);
    if (begins && settings->coach)
        settings->coach->before_pair(settings->coach->context, &round->random, round->params);
    monitor_leave(&tournament->monitor);
    return begins;
}

static void score_pair(Tournament *tournament, const Round *round) {
    const PlaySettings *settings = tournament->settings;
    PlayTotals *totals = &tournament->totals;
    const int half_points = (int)(round->records[0].result + WHITE_WINS - round->records[1].result);
    totals->score.pairs_by_half_points[half_points]++;
    const double lead = half_points - PAIR_HALF_POINTS / 2.0;
    if (settings->test && totals->test_result == UNDECIDED)
        totals->test_result = sequential_test(&totals->score, *settings->test);
    if (settings->coach && tournament->status.ok)
        tournament->status =
            settings->coach->after_pair(settings->coach->context, round->params, lead);
}

static void keep_record(Tournament *tournament, const GameRecord *record) {
    if (tournament->store.file && tournament->status.ok)
        tournament->status = game_store_add(&tournament->store, record);
    tournament->totals.games += record->result != SIDE_LINE;
    tournament->totals.positions += record->plies;
}

static void end_round(Tournament *tournament, const Round *round) {
    monitor_enter(&tournament->monitor);
    for (int i = 0; i < games_per_round(tournament->settings); i++)
        keep_record(tournament, &round->records[i]);
    for (int i = 0; i < round->side_lines.count; i++)
        keep_record(tournament, &round->side_lines.records[i]);
    if (tournament->settings->is_match)
        score_pair(tournament, round);
    if (seconds_since(tournament->started) >= (tournament->reports + 1) * SECONDS_BETWEEN_REPORTS) {
        tournament->reports = (int)seconds_since(tournament->started) / SECONDS_BETWEEN_REPORTS;
        report(tournament);
    }
    monitor_leave(&tournament->monitor);
}

static bool plays_quickly(const PlaySettings *settings) {
    return (!settings->is_match || settings->is_like_self_play) && is_quick(settings->pace);
}

static void play_middlegame(Searcher *player, int64_t nodes, Round *round) {
    const Position start = choose_opening(MIDDLEGAME_OPENINGS, player, &round->random);
    play_line(player, &start, nodes, MIDDLEGAME_END, &round->records[0]);
}

static void play_whole_games(const PlaySettings *settings, Searcher *const seats[3], Pace pace,
                             Round *round) {
    const Position start = choose_opening(settings->openings, seats[0], &round->random);
    const bool adjudicate_wins = random_below(&round->random, GAMES_PER_FULL_GAME) != 0;
    for (int i = 0; i < games_per_round(settings); i++)
        play_game(seats + i, &start, pace, adjudicate_wins, &round->records[i]);
}

static void play_rounds(Tournament *tournament, Searcher *first, Searcher *second) {
    const PlaySettings *settings = tournament->settings;
    Searcher *const seats[] = {first, second, first};
    const bool is_focused = settings->is_focused && plays_quickly(settings);
    Pace pace = settings->pace;
    pace.is_elastic = plays_quickly(settings);
    for (Round round; begin_round(tournament, &round);) {
        for (int i = 0; i < 2 && settings->coach; i++)
            searcher_set_params(seats[i], &round.params[i]);
        if (is_focused && settings->openings == VARIED_OPENINGS &&
            random_below(&round.random, 100) < MIDDLEGAME_PERCENT)
            play_middlegame(first, nodes_per_move(pace), &round);
        else
            play_whole_games(settings, seats, pace, &round);
        round.side_lines.count = 0;
        if (is_focused)
            play_side_lines(first, &round.records[0], nodes_per_move(pace), &round.random,
                            &round.side_lines);
        end_round(tournament, &round);
    }
}

static Status seat_player(const Player *player, Pace pace, Searcher **searcher) {
    const int64_t megabytes =
        min_int64(1 + nodes_per_move(pace) / NODES_PER_TT_MEGABYTE, MOST_TT_MEGABYTES);
    const Status status = searcher_create((size_t)megabytes, searcher);
    if (status.ok)
        searcher_set_network(*searcher, player->network);
    if (status.ok && player->params)
        searcher_set_params(*searcher, player->params);
    return status;
}

static void take_part(void *context, int member) {
    (void)member;
    Tournament *tournament = context;
    const PlaySettings *settings = tournament->settings;
    Searcher *searchers[2] = {NULL, NULL};
    Status status = success();
    for (int i = 0; i <= settings->is_match && status.ok; i++)
        status = seat_player(&settings->players[i], settings->pace, &searchers[i]);
    if (status.ok && plays_quickly(settings)) {
        const Params quick = quick_params();
        for (int i = 0; i <= settings->is_match; i++)
            searcher_set_params(searchers[i], &quick);
    }
    if (status.ok) {
        play_rounds(tournament, searchers[0], searchers[settings->is_match]);
    } else {
        monitor_enter(&tournament->monitor);
        tournament->status = status;
        monitor_leave(&tournament->monitor);
    }
    searcher_destroy(searchers[0]);
    searcher_destroy(searchers[1]);
}

Status play_games(const PlaySettings *settings, PlayTotals *totals) {
    Tournament tournament = {.settings = settings, .started = clock_now(), .monitor = NEW_MONITOR};
    ThreadPool *pool = NULL;
    tournament.status = pool_create((int)settings->threads, &pool);
    if (tournament.status.ok && settings->folder)
        tournament.status = game_store_open(&tournament.store, settings->folder, settings->seed);
    if (tournament.status.ok) {
        pool_run(pool, take_part, &tournament);
        report(&tournament);
    }
    game_store_close(&tournament.store);
    pool_destroy(pool);
    *totals = tournament.totals;
    return tournament.status;
}
