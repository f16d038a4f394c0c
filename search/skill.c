#include "search/skill.h"

enum {
    ELO_PER_LEVEL = 125,
    // The least that mates with king and rook every time.
    FINISHING_ELO = 2400,
};

typedef struct {
    Elo elo;
    int nodes;
    Score noise;
    int ignorance_percent;
    int oversight_percent;
    int instinct_percent;
} Rung;

// Set by games: bench/calibrate.py measures them. Ratings in between are interpolated. Instinct is
// at its height in club players: beginners have yet to learn it, and masters look past it.
static const Rung LADDER[] = {
    {WEAKEST_ELO, 1, 120, 95, 160, 60},  {900, 1, 100, 90, 135, 100},
    {1150, 1, 60, 70, 110, 140},         {1400, 15, 8, 15, 68, 145},
    {1600, 45, 8, 0, 52, 135},           {1800, 140, 8, 0, 36, 115},
    {2100, 600, 8, 0, 16, 80},           {2400, 2800, 8, 0, 4, 50},
    {2700, 10000, 8, 0, 0, 30},          {2950, 29000, 8, 0, 0, 18},
    {STRONGEST_ELO, 85000, 8, 0, 0, 10},
};

static int between(int low, int high, int permille) {
    return low + (high - low) * permille / 1000;
}

static Rung rung_at(Elo elo) {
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

Elo elo_of_level(int level) {
    return WEAKEST_ELO + level * ELO_PER_LEVEL;
}

void limit_strength(Limits *limits, Elo elo, const Position *position, uint64_t seed) {
    const Elo least = only_the_mate_remains(position) ? FINISHING_ELO : WEAKEST_ELO;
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
