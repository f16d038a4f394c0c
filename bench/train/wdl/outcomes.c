#include "bench/train/wdl/outcomes.h"

#include "engine/legality.h"
#include "engine/play.h"

#include <stdlib.h>

enum { LOST, DREW, WON };

static Score score_at(int index) {
    return index * TALLY_STEP - TALLY_RANGE;
}

void tally_add(Tally *tally, Phase phase, Score score, int half_points) {
    if (abs(score) <= TALLY_RANGE)
        tally->counts[phase][(score + TALLY_RANGE + TALLY_STEP / 2) / TALLY_STEP][half_points]++;
}

static double log_likelihood(const Tally *tally, const WdlModel *model) {
    const double least = 1e-9;
    double sum = 0;
    for (Phase phase = 0; phase <= OPENING_PHASE; phase++) {
        for (int i = 0; i < TALLY_SCORES; i++) {
            const uint32_t *counts = tally->counts[phase][i];
            if (counts[LOST] + counts[DREW] + counts[WON] == 0)
                continue;
            const WdlChances wdl = wdl_chances(model, score_at(i), phase);
            sum += counts[LOST] * log(fmax(wdl.loss, least)) +
                   counts[DREW] * log(fmax(wdl.draw, least)) +
                   counts[WON] * log(fmax(wdl.win, least));
        }
    }
    return sum;
}

// A few long games supply most positions of a rare amount of material, and would pull its numbers
// anywhere. So neighbouring numbers are expected to differ by about a third, and that belief is
// weighed as if it took thirty positions of a game to tell one new thing.
static double roughness(const double knots[WDL_KNOTS]) {
    const double usual_step = 0.35, positions_per_fact = 30;
    double sum = 0;
    for (int i = 1; i < WDL_KNOTS; i++) {
        const double steps = log(knots[i] / knots[i - 1]) / usual_step;
        sum += steps * steps / 2;
    }
    return sum * positions_per_fact;
}

static double log_posterior(const Tally *tally, const WdlModel *model) {
    return log_likelihood(tally, model) - roughness(model->midpoint) - roughness(model->spread);
}

// Moves one of the model's numbers if that helps. They stay positive, or draws would be negative.
static bool try_step(const Tally *tally, WdlModel *model, double *number, double step,
                     double *best) {
    if (*number + step <= 0 || *number + step > 4 * TALLY_RANGE)
        return false;
    *number += step;
    const double posterior = log_posterior(tally, model);
    if (posterior > *best) {
        *best = posterior;
        return true;
    }
    *number -= step;
    return false;
}

// With so few numbers, trying each one up and down in shrinking steps is quick enough.
WdlModel fit_wdl_model(const Tally *tally) {
    WdlModel model;
    for (int i = 0; i < WDL_KNOTS; i++)
        model.midpoint[i] = model.spread[i] = 100;
    double best = log_posterior(tally, &model);
    for (int step = 32; step > 0;) {
        bool improved = false;
        for (int i = 0; i < 2 * WDL_KNOTS; i++) {
            double *number = i % 2 ? &model.spread[i / 2] : &model.midpoint[i / 2];
            improved |= try_step(tally, &model, number, step, &best) ||
                        try_step(tally, &model, number, -step, &best);
        }
        step = improved ? step : step / 2;
    }
    return model;
}

typedef struct {
    Tally tallies[2]; // by Split
    Tally whole;
    int64_t games[2];
} Halves;

static Status tally_game(void *context, const GameRecord *record, uint32_t checksum) {
    Halves *halves = context;
    if (is_broken_off(record->result))
        return success();
    const Split split = checksum % 2 == 0 ? HELD_OUT_GAMES : TRAINING_GAMES;
    halves->games[split]++;
    Position positions[2] = {record->start};
    for (int ply = 0; ply < record->plies; ply++) {
        const Position *position = &positions[ply % 2];
        if (!move_is_legal(position, record->moves[ply], threatened_squares(position)))
            return failure("a game has an illegal move");
        const int half_points =
            (int)(position->side == WHITE ? record->result : WHITE_WINS - record->result);
        tally_add(&halves->tallies[split], phase_of(position), record->scores[ply], half_points);
        tally_add(&halves->whole, phase_of(position), record->scores[ply], half_points);
        position_play(position, record->moves[ply], &positions[(ply + 1) % 2]);
    }
    return success();
}

// A band holds the scores of both signs, each seen from the side that is ahead.
typedef struct {
    double positions;
    double seen[3], expected[3];
} Band;

static Band sum_band(const Tally *tally, const WdlModel *model, Score from, Score until) {
    Band band = {0};
    for (int i = 0; i < TALLY_SCORES; i++) {
        const Score score = score_at(i);
        if (abs(score) < from || abs(score) >= until)
            continue;
        for (Phase phase = 0; phase <= OPENING_PHASE; phase++) {
            const WdlChances wdl = wdl_chances(model, abs(score), phase);
            for (int result = LOST; result <= WON; result++) {
                const double count = tally->counts[phase][i][result];
                band.positions += count;
                band.seen[score < 0 ? WON - result : result] += count;
                band.expected[WON] += count * wdl.win;
                band.expected[DREW] += count * wdl.draw;
                band.expected[LOST] += count * wdl.loss;
            }
        }
    }
    return band;
}

static void print_shares(FILE *out, const double counts[3], double total) {
    fprintf(out, "   %5.1f %5.1f %5.1f", 100 * counts[WON] / total, 100 * counts[DREW] / total,
            100 * counts[LOST] / total);
}

static void print_bands(FILE *out, const Tally *tally, const WdlModel *fitted,
                        const WdlModel *earlier) {
    static const Score EDGES[] = {0, 20, 50, 100, 150, 200, 300, 400, 500, TALLY_RANGE};
    fprintf(out, "%-10s %9s   %17s   %17s   %17s\n", "Score", "Positions", "Seen W/D/L %", "Fitted",
            "Earlier");
    for (int i = 1; i < COUNT_OF(EDGES); i++) {
        const Band band = sum_band(tally, fitted, EDGES[i - 1], EDGES[i]);
        if (band.positions == 0)
            continue;
        fprintf(out, "%3d to %3d %9.0f", EDGES[i - 1], EDGES[i], band.positions);
        print_shares(out, band.seen, band.positions);
        print_shares(out, band.expected, band.positions);
        print_shares(out, sum_band(tally, earlier, EDGES[i - 1], EDGES[i]).expected,
                     band.positions);
        fputc('\n', out);
    }
}

static void print_model(FILE *out, const WdlModel *model) {
    for (int i = 0; i < WDL_KNOTS; i++)
        fprintf(out, "%s%.0f", i == 0 ? "{{" : ", ", model->midpoint[i]);
    for (int i = 0; i < WDL_KNOTS; i++)
        fprintf(out, "%s%.0f", i == 0 ? "}, {" : ", ", model->spread[i]);
    fputs("}}\n", out);
}

Status report_wdl(const Dataset *dataset, WdlModel *model, FILE *out) {
    Halves *halves = calloc(1, sizeof *halves);
    if (!halves)
        return failure("no memory for the tally");
    Status status = success();
    for (int i = 0; i < dataset->chunk_count && status.ok; i++)
        status = chunk_visit(dataset->chunks[i], tally_game, halves);
    if (status.ok && (halves->games[TRAINING_GAMES] == 0 || halves->games[HELD_OUT_GAMES] == 0))
        status = failure("there are too few games to fit and to hold out");
    if (status.ok) {
        const WdlModel trial = fit_wdl_model(&halves->tallies[TRAINING_GAMES]);
        fprintf(out, "Fitted to %lld games: ", (long long)halves->games[TRAINING_GAMES]);
        print_model(out, &trial);
        fprintf(out, "On %lld other games:\n", (long long)halves->games[HELD_OUT_GAMES]);
        print_bands(out, &halves->tallies[HELD_OUT_GAMES], &trial, model);
        *model = fit_wdl_model(&halves->whole);
        fputs("Fitted to both halves: ", out);
        print_model(out, model);
    }
    free(halves);
    return status;
}
