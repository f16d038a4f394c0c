#include "search/endgame.h"

#include "search/syzygy/ranking.h"

static void remove_moves(MoveList *moves, const MoveList *taken) {
    int kept = 0;
    for (int i = 0; i < moves->count; i++)
        if (!move_list_contains(taken, moves->moves[i]))
            moves->moves[kept++] = moves->moves[i];
    moves->count = kept;
}

// Each rank has the moves that the tablebases would keep if the better ranks did not exist.
RootRanking rank_root_moves(const EndgameSettings *settings, const Game *game,
                            const Limits *limits) {
    RootRanking ranking = {0};
    if (count_squares(occupied_squares(&game->position)) > settings->max_pieces)
        return ranking;
    MoveList rest = limits->root_moves;
    if (rest.count == 0)
        list_legal_moves(&game->position, &rest);
    for (int rank = 0; rest.count > 0 && ranking.count < max_int(limits->lines, 1); rank++) {
        MoveList best = rest;
        const RootVerdict verdict =
            keep_best_root_moves(settings->tablebases, game, settings->fifty_move_rule, &best);
        const bool is_known = verdict.result != WDL_UNKNOWN;
        if (rank == 0 && !is_known)
            break;
        ranking.is_sure = verdict.is_sure && (rank == 0 || ranking.is_sure);
        ranking.probes += verdict.probes;
        const Score score =
            is_known ? score_of_result(verdict.result, settings->fifty_move_rule, 0) : NO_SCORE;
        for (int i = 0; i < best.count; i++)
            ranking.moves[ranking.count++] =
                (JudgedMove){best.moves[i], rank, score, verdict.may_be_drawn};
        remove_moves(&rest, &best);
    }
    return ranking;
}
