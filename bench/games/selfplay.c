#include "bench/games/selfplay.h"

#include "bench/games/referee.h"
#include "engine/os/crew.h"
#include "engine/os/file.h"
#include "engine/os/thread.h"

#include <time.h>

enum {
    // Small, since it is cleared for every game.
    TABLE_MEGABYTES = 1,
    NODES_PER_TABLE_MEGABYTE = 4000,
    // Some games go on to mate, so that the network sees how a won game is won.
    GAMES_PER_FULL_GAME = 10,
    SECONDS_BETWEEN_REPORTS = 30,
};

typedef struct {
    const PlaySettings *settings;
    Microseconds started;
    Monitor *monitor; // guards all below
    Path path;
    FILE *file;
    int64_t games_begun;
    int reports;
    PlayTotals totals;
    Status status;
} Tournament;

static void report(const Tournament *tournament) {
    FILE *log = tournament->settings->log;
    const PlayTotals *totals = &tournament->totals;
    const double seconds = seconds_since(tournament->started);
    if (!log)
        return;
    fprintf(log, "%5.0f s: %lld games, %lld positions (%.1f million an hour)", seconds,
            (long long)totals->games, (long long)totals->positions,
            (double)totals->positions / seconds * 3600 / 1e6);
    if (tournament->settings->is_match) {
        const Rating rating = rate_match(&totals->score);
        fprintf(log, ", score %.1f%%, Elo %+.0f +/- %.0f", 100 * rating.share, rating.elo,
                rating.error);
    }
    fputc('\n', log);
    fflush(log);
}

static void append(Tournament *tournament, const uint8_t *bytes, size_t size) {
    if (tournament->file && tournament->status.ok &&
        (fwrite(bytes, 1, size, tournament->file) != size || fflush(tournament->file) != 0))
        tournament->status =
            failure("cannot write %.400s: is the disk full?", tournament->path.text);
}

static bool reached(int64_t value, int64_t limit) {
    return limit > 0 && value >= limit;
}

// A round is one game, or in a match a pair. Its seed depends on its number and not on the thread.
static bool begin_round(Tournament *tournament, Random *random) {
    const PlaySettings *settings = tournament->settings;
    monitor_enter(tournament->monitor);
    const bool over = !tournament->status.ok || reached(tournament->games_begun, settings->games) ||
                      reached(tournament->totals.positions, settings->positions) ||
                      reached((int64_t)seconds_since(tournament->started), settings->seconds);
    *random =
        (Random){scramble(scramble((uint64_t)settings->seed) + (uint64_t)tournament->games_begun)};
    tournament->games_begun += 1 + settings->is_match;
    monitor_leave(tournament->monitor);
    return !over;
}

static void end_round(Tournament *tournament, const GameRecord *records, int count) {
    monitor_enter(tournament->monitor);
    for (int i = 0; i < count; i++) {
        uint8_t bytes[MAX_RECORD_BYTES];
        append(tournament, bytes, record_encode(&records[i], bytes));
        tournament->totals.games++;
        tournament->totals.positions += records[i].plies;
    }
    if (count == 2)
        tournament->totals.score
            .pairs_by_half_points[records[0].result + WHITE_WINS - records[1].result]++;
    if (seconds_since(tournament->started) >= (tournament->reports + 1) * SECONDS_BETWEEN_REPORTS) {
        tournament->reports = (int)seconds_since(tournament->started) / SECONDS_BETWEEN_REPORTS;
        report(tournament);
    }
    monitor_leave(tournament->monitor);
}

static void play_rounds(Tournament *tournament, Searcher *first, Searcher *second) {
    const int count = 1 + tournament->settings->is_match;
    for (Random random; begin_round(tournament, &random);) {
        const Position start = choose_opening(first, &random);
        const bool adjudicate_wins = random_below(&random, GAMES_PER_FULL_GAME) != 0;
        Searcher *const seats[] = {first, second, first};
        GameRecord records[2];
        for (int i = 0; i < count; i++)
            play_game(seats + i, &start, tournament->settings->nodes, adjudicate_wins, &records[i]);
        end_round(tournament, records, count);
    }
}

static void take_part(void *context, int member) {
    (void)member;
    Tournament *tournament = context;
    const PlaySettings *settings = tournament->settings;
    Searcher *searchers[2] = {NULL, NULL};
    Status status = success();
    for (int i = 0; i <= settings->is_match && status.ok; i++) {
        status = searcher_create(
            TABLE_MEGABYTES + (size_t)min_int64(settings->nodes / NODES_PER_TABLE_MEGABYTE, 63),
            &searchers[i]);
        if (status.ok)
            searcher_set_network(searchers[i], settings->networks[i]);
    }
    if (status.ok) {
        play_rounds(tournament, searchers[0], searchers[settings->is_match]);
    } else {
        monitor_enter(tournament->monitor);
        tournament->status = status;
        monitor_leave(tournament->monitor);
    }
    searcher_destroy(searchers[0]);
    searcher_destroy(searchers[1]);
}

// The name sorts by age, and the seed keeps apart files from runs that began in the same second.
static Status open_file(Tournament *tournament) {
    const PlaySettings *settings = tournament->settings;
    Status status = folder_create(settings->folder);
    for (long long second = time(NULL);
         !tournament->path.text[0] || path_exists(tournament->path.text); second++) {
        char name[64];
        snprintf(name, sizeof name, "%011lld-%llx.games", second,
                 (unsigned long long)settings->seed);
        tournament->path = path_join(settings->folder, name);
        if (!status.ok || !tournament->path.text[0])
            return status.ok ? failure("the folder's path is too long") : status;
    }
    uint8_t header[GAMES_HEADER_BYTES];
    games_header_write(header);
    status = file_replace(tournament->path.text, header, sizeof header);
    return status.ok ? file_open(tournament->path.text, "ab", &tournament->file) : status;
}

Status play_games(const PlaySettings *settings, PlayTotals *totals) {
    Tournament tournament = {
        .settings = settings, .started = clock_now(), .monitor = monitor_create()};
    Crew *crew = NULL;
    tournament.status =
        tournament.monitor ? crew_create((int)settings->threads, &crew) : failure("no memory");
    if (tournament.status.ok && settings->folder)
        tournament.status = open_file(&tournament);
    if (tournament.status.ok) {
        crew_run(crew, take_part, &tournament);
        report(&tournament);
    }
    if (tournament.file)
        fclose(tournament.file);
    crew_destroy(crew);
    monitor_destroy(tournament.monitor);
    *totals = tournament.totals;
    return tournament.status;
}
