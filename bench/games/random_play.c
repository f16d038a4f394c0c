#include "bench/games/random_play.h"

#include "engine/movegen.h"

enum { JUDGE_SOFT_NODES = 400, JUDGE_HARD_NODES = 8000 };

int draw_plies(PlyRange range, Random *random) {
    const int spare = range.most - range.fewest;
    return range.fewest + (spare > 0 ? random_below(random, spare + 1) : 0);
}

bool play_random_plies(Position *position, PlyRange range, Random *random) {
    Game game;
    game_start(&game, position);
    MoveList legal = {0};
    for (int plies = draw_plies(range, random); plies > 0 && game_outcome(&game) == IN_PROGRESS;
         plies--) {
        list_legal_moves(&game.position, &legal);
        game_play(&game, legal.moves[random_below(random, legal.count)]);
    }
    *position = game.position;
    return game_outcome(&game) == IN_PROGRESS;
}

Score quick_score(Searcher *judge, const Position *position) {
    const Limits limits = {.soft_nodes = limit_of(JUDGE_SOFT_NODES),
                           .nodes = limit_of(JUDGE_HARD_NODES)};
    Game game;
    game_start(&game, position);
    return searcher_run(judge, &game, &limits, NULL, NULL).best.score;
}
