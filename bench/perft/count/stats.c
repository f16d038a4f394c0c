#include "bench/perft/count/stats.h"

#include "engine/movegen.h"
#include "engine/os/thread_pool.h"
#include "engine/play.h"

#include <stdlib.h>

typedef struct {
    const Census *census;
    int plies;
    atomic_size_t next_entry;
    Stats *by_member;
} EvalEntry;

static void tally_check(Move move, const Position *after, uint64_t *tally) {
    const Square mover = move_kind(move) == CASTLING
                             ? castled_rook_square(move_from(move), move_to(move))
                             : move_to(move);
    tally[STAT_CHECKS]++;
    if (count_legal_moves(after) == 0)
        tally[STAT_MATES]++;
    else if (has_several(after->checkers))
        tally[STAT_DOUBLE_CHECKS]++;
    else if (!contains(after->checkers, mover))
        tally[STAT_DISCOVERED_CHECKS]++;
}

static void tally_lines(const Position *position, int plies, uint64_t *tally) {
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        const Move move = legal.moves[i];
        Position next;
        position_play(position, move, &next);
        if (plies > 1) {
            tally_lines(&next, plies - 1, tally);
            continue;
        }
        tally[STAT_NODES]++;
        tally[STAT_CAPTURES] += is_capture(position, move);
        tally[STAT_EN_PASSANT] += move_kind(move) == EN_PASSANT;
        tally[STAT_CASTLES] += move_kind(move) == CASTLING;
        tally[STAT_PROMOTIONS] += is_promotion(move);
        if (in_check(&next))
            tally_check(move, &next, tally);
    }
}

static void survey_entries(void *context, int member) {
    EvalEntry *survey = context;
    const Census *census = survey->census;
    const PerftSettings *settings = census->settings;
    Stats sum = {0};
    for (size_t i, done = 0; (i = atomic_fetch_add(&survey->next_entry, 1)) < census->count;) {
        const Position position = census_position(census, i);
        const uint64_t lines = census->entries[i].lines;
        uint64_t tally[STAT_COUNT] = {0};
        tally_lines(&position, survey->plies, tally);
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            sum.of[stat] = count_add(sum.of[stat], count_multiply(count_of(lines), tally[stat]));
        if (lines == UINT64_MAX)
            sum.of[STAT_NODES] = OVERFLOWED_COUNT;
        if (member == 0 && settings->on_progress && done++ % 256 == 0)
            settings->on_progress(settings->context, (double)i / (double)census->count);
    }
    survey->by_member[member] = sum;
}

Status stats_count(Census *census, int depth, Stats *stats) {
    while (census->ply < depth - 1 && census_advance(census)) {
    }
    const int threads = census->settings->threads;
    EvalEntry survey = {census, depth - census->ply, 0, calloc((size_t)threads, sizeof(Stats))};
    ThreadPool *pool = NULL;
    Status status = survey.by_member ? pool_create(threads, &pool) : failure("no memory");
    *stats = (Stats){0};
    if (survey.by_member && status.ok) {
        pool_run(pool, survey_entries, &survey);
        for (int member = 0; member < threads; member++)
            for (Stat stat = 0; stat < STAT_COUNT; stat++)
                stats->of[stat] = count_add(stats->of[stat], survey.by_member[member].of[stat]);
    }
    pool_destroy(pool);
    free(survey.by_member);
    if (count_overflowed(stats->of[STAT_NODES]))
        return failure("the counts at depth %d are too large to be exact", depth);
    return status;
}
