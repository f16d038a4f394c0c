#include "bench/games/natural_play.h"

#include "engine/base/real.h"
#include "engine/movegen.h"

static Move draw_quiet_move(const Position *position, const Network *network, Random *random) {
    enum { FRACTIONS = 1 << 20 };
    Move moves[MAX_MOVES];
    Promise promises[MAX_MOVES] = {0};
    const int count = generate_moves(position, QUIET_MOVES, threatened_squares(position), moves);
    const Promise greatest = network && network->policy
                                 ? policy_rate(network->policy, position, moves, count, promises)
                                 : 0;
    // Each move in turn takes the place of the one drawn so far, by its share of the chances so
    // far.
    Move drawn = NO_MOVE;
    double total = 0;
    for (int i = 0; i < count; i++) {
        const double chance = exponential((double)(promises[i] - greatest) / POLICY_ONE);
        total += chance;
        if (random_below(random, FRACTIONS) * total <= chance * FRACTIONS)
            drawn = moves[i];
    }
    return drawn;
}

bool play_natural_plies(Position *position, PlyRange range, Searcher *player, Random *random) {
    const Limits glance = {.depth = limit_of(1)};
    Game game;
    game_start(&game, position);
    for (int plies = draw_plies(range, random); plies > 0 && game_outcome(&game) == IN_PROGRESS;
         plies--) {
        const SearchResult result = searcher_run(player, &game, &glance, NULL, NULL);
        const Move best = first_move(&result.best);
        game_play(&game, is_noisy(&game.position, best)
                             ? best
                             : draw_quiet_move(&game.position, searcher_network(player), random));
    }
    *position = game.position;
    return game_outcome(&game) == IN_PROGRESS;
}
