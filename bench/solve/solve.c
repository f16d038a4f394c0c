#include "bench/solve/solve.h"

#include "engine/legality.h"

#include <stdlib.h>

static bool ends_in_its_mate(const Position *start, const Variation *answer) {
    Game game;
    game_start(&game, start);
    for (int i = 0; i < answer->line.length; i++) {
        const Move move = answer->line.moves[i];
        if (!move_is_legal(&game.position, move, threatened_squares(&game.position)))
            return false;
        game_play(&game, move);
    }
    return game_outcome(&game) == CHECKMATE && answer->line.length == plies_to_mate(answer->score);
}

Judgement judge_answer(const Problem *problem, const Variation *answer) {
    const Move move = first_move(answer);
    const bool claims_mate = answer->score != NO_SCORE && is_mate(answer->score);
    Judgement judgement = {.false_mate =
                               claims_mate && !ends_in_its_mate(&problem->position, answer)};
    judgement.found_mate = problem->mate != 0 && claims_mate && !judgement.false_mate &&
                           (answer->score > 0) == (problem->mate > 0);
    const bool mates_in_time =
        judgement.found_mate && abs(moves_to_mate(answer->score)) <= abs(problem->mate);
    for (int i = 0; i < problem->scored.count; i++) {
        judgement.possible_points = max_int(judgement.possible_points, problem->points[i]);
        if (problem->scored.moves[i] == move)
            judgement.points = problem->points[i];
    }
    const bool is_best = problem->best.count > 0 ? move_list_contains(&problem->best, move)
                                                 : judgement.points == judgement.possible_points;
    judgement.solved = is_best && !move_list_contains(&problem->avoid, move) &&
                       (problem->mate == 0 || mates_in_time);
    return judgement;
}

SearchResult solve_problem(Searcher *searcher, const Problem *problem, const Limits *limits) {
    Game game;
    game_start(&game, &problem->position);
    searcher_forget(searcher);
    return searcher_run(searcher, &game, limits, NULL, NULL);
}
