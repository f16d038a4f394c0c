#include "bench/review/tally.h"

#include "engine/base/real.h"

// A move counts for more where the game is in flux: the standard deviation of the chances in a few
// positions up to the one after it.
static double weight_of(const Review *review, int ply) {
    const int width = clamp_int(review->plies / 10, 2, 8), first = max_int(ply + 2 - width, 0);
    double sum = 0, squares = 0;
    for (int i = first; i < first + width; i++) {
        const Chance chance = winning_chance(score_for_white(&review->turns[i]));
        sum += chance;
        squares += chance * chance;
    }
    const double variance = squares / width - sum * sum / (width * width);
    return square_root(clamp_real(variance, 0.25, 144));
}

void tally_ply(Tally *tally, const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    if (turn->played == NO_MOVE)
        return;
    const double accuracy = accuracy_of(chance_lost(turn)), weight = weight_of(review, ply);
    tally->moves++;
    tally->centipawns_lost += max_int(clamp_int(turn->best.score, -DECIDED, DECIDED) -
                                          clamp_int(score_after(turn), -DECIDED, DECIDED),
                                      0);
    tally->marks[turn_mark(turn)]++;
    tally->weights += weight;
    tally->weighted_accuracy += weight * accuracy;
    tally->inverse_accuracy += 1 / clamp_real(accuracy, 1, 100);
}

Tally tally_of(const Review *review, Color side) {
    Tally tally = {0};
    for (int ply = 0; ply < review->plies; ply++)
        if (review->turns[ply].position.side == side)
            tally_ply(&tally, review, ply);
    return tally;
}

double tally_accuracy(const Tally *tally) {
    const double harmonic_mean = (double)tally->moves / tally->inverse_accuracy;
    return (harmonic_mean + tally->weighted_accuracy / tally->weights) / 2;
}

double tally_average_loss(const Tally *tally) {
    return (double)tally->centipawns_lost / (double)tally->moves;
}
