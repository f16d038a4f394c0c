#include "bench/games/natural_play.h"

#include "engine/base/real.h"
#include "engine/movegen.h"

// The policy is so sure of itself that by its own chances few kinds of opening would ever arise. So
// the chances are flattened, and a glance throws out the bad moves that this lets in.
#define TEMPERATURE 1.75
enum { MOST_DRAWS = 3, MOST_CONCESSION = 25 };

static Move draw_quiet_move(const Position *position, const Network *network, Random *random) {
    enum { FRACTIONS = 1 << 20 };
    Move moves[MAX_MOVES];
    Logit logits[MAX_MOVES] = {0};
    const int count = generate_moves(position, QUIET_MOVES, threatened_squares(position), moves);
    const Logit greatest = network && network->policy
                               ? policy_logits(network->policy, position, moves, count, logits)
                               : 0;
    // Each move in turn takes the place of the one drawn so far, by its share of the chances so
    // far.
    Move drawn = NO_MOVE;
    double total = 0;
    for (int i = 0; i < count; i++) {
        const double chance =
            exponential((double)(logits[i] - greatest) / POLICY_ONE / TEMPERATURE);
        total += chance;
        if (random_below(random, FRACTIONS) * total <= chance * FRACTIONS)
            drawn = moves[i];
    }
    return drawn;
}

// At one move, or with NO_MOVE at all of them.
static Variation glance_at(Searcher *player, const Game *game, Move move) {
    const Limits limits = {.depth = limit_of(1), .root_moves = {move != NO_MOVE, {move}}};
    return searcher_run(player, game, &limits, NULL, NULL).best;
}

static Move choose_natural_move(Searcher *player, const Game *game, Random *random) {
    const Variation best = glance_at(player, game, NO_MOVE);
    // The policy knows no captures, so even trades would hardly ever be made.
    if (is_noisy(&game->position, first_move(&best)) && random_below(random, 2))
        return first_move(&best);
    for (int i = 0; i < MOST_DRAWS; i++) {
        const Move drawn = draw_quiet_move(&game->position, searcher_network(player), random);
        if (drawn == NO_MOVE || drawn == first_move(&best))
            break;
        if (glance_at(player, game, drawn).score >= best.score - MOST_CONCESSION)
            return drawn;
    }
    return first_move(&best);
}

bool play_natural_plies(Position *position, PlyRange range, Searcher *player, Random *random) {
    Game game;
    game_start(&game, position);
    for (int plies = draw_plies(range, random); plies > 0 && game_outcome(&game) == IN_PROGRESS;
         plies--)
        game_play(&game, choose_natural_move(player, &game, random));
    *position = game.position;
    return game_outcome(&game) == IN_PROGRESS;
}
