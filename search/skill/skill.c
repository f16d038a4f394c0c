#include "search/skill/skill.h"

enum {
    ELO_PER_LEVEL = 125,
    // Enough to mate with bishop and knight well within the fifty moves.
    FINISHING_ELO = 3000,
};

typedef struct {
    Rating elo;
    int nodes;
    Score noise;
    int ignorance_percent;
    int oversight_percent;
    int instinct_percent;
} Rung;

// Set by games. Ratings in between are interpolated. Instinct is at its height in club players:
// beginners have yet to learn it, and masters look past it.
static const Rung LADDER[] = {
    {WEAKEST_ELO, 1, 140, 100, 170, 50}, {900, 1, 115, 94, 146, 80},
    {1300, 1, 69, 67, 128, 140},         {1500, 8, 8, 10, 124, 180},
    {1700, 30, 8, 0, 62, 145},           {1900, 100, 8, 0, 43, 122},
    {2100, 330, 8, 0, 27, 98},           {2300, 950, 8, 0, 14, 75},
    {2500, 2800, 8, 0, 5, 52},           {2700, 7000, 8, 0, 1, 36},
    {2950, 20000, 8, 0, 0, 20},          {STRONGEST_ELO, 60000, 8, 0, 0, 10},
};

static int between(int low, int high, int permille) {
    return low + (high - low) * permille / 1000;
}

static Rung rung_at(Rating elo) {
    const Rung *above = &LADDER[1];
    while (above->elo < elo)
        above++;
    const Rung *below = above - 1;
    const int permille = 1000 * (elo - below->elo) / (above->elo - below->elo);
    return (Rung){elo,
                  between(below->nodes, above->nodes, permille),
                  between(below->noise, above->noise, permille),
                  between(below->ignorance_percent, above->ignorance_percent, permille),
                  between(below->oversight_percent, above->oversight_percent, permille),
                  between(below->instinct_percent, above->instinct_percent, permille)};
}

// Nobody enjoys being chased round the board by an opponent who cannot find the mate.
static bool only_the_mate_remains(const Position *position) {
    const Bitboard defenders = position->by_color[opponent(position->side)];
    return !has_several(defenders & ~position->by_type[PAWN]) &&
           material_balance(position) >= piece_value(ROOK);
}

Rating elo_of_level(int level) {
    return WEAKEST_ELO + level * ELO_PER_LEVEL;
}

void limit_strength(Limits *limits, Rating elo, const Position *position, uint64_t seed) {
    const Rating least = only_the_mate_remains(position) ? FINISHING_ELO : WEAKEST_ELO;
    const Rung rung = rung_at(clamp_int(elo, least, STRONGEST_ELO));
    if (!limits->soft_nodes.given || limits->soft_nodes.value > rung.nodes)
        limits->soft_nodes = limit_of(rung.nodes);
    limits->handicap = (Handicap){
        rung.noise, rung.ignorance_percent,        rung.oversight_percent, rung.instinct_percent,
        seed,       customary_move(position, seed)};
    if (only_the_mate_remains(position))
        limits->handicap.oversight_percent = limits->handicap.instinct_percent = 0;
    // Several lines are ranked by their scores, which leave the instinct out.
    if (limits->lines > 1)
        limits->handicap.instinct_percent = 0;
}
