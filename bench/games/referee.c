#include "bench/games/referee.h"

#include "bench/games/opening.h"
#include "bench/games/random_play.h"

#include <stdlib.h>

enum {
    WIN_SCORE = 800,
    WIN_PLIES = 5,
    DRAW_SCORE = 12,
    DRAW_PLIES = 12,
    DRAW_MIN_CLOCK = 12,
    // An iteration is finished if it can be, but not at any price.
    HARD_NODES_FACTOR = 20,
};

static void limit_nodes(Limits *limits, int64_t nodes) {
    *limits = (Limits){.soft_nodes = limit_of(nodes), .nodes = limit_of(HARD_NODES_FACTOR * nodes)};
}

Position choose_opening(Searcher *judge, Random *random) {
    searcher_forget(judge);
    for (;;) {
        const Position position = random_opening(random);
        if (is_worth_playing(judge, &position))
            return position;
    }
}

// For how many plies in a row the scores have pointed to each result.
typedef struct {
    int plies[WHITE_WINS + 1];
} Streaks;

static bool adjudicate(Streaks *streaks, Score for_white, const Position *position, bool wins,
                       GameResult *result) {
    const bool points_to[] = {[BLACK_WINS] = wins && for_white <= -WIN_SCORE,
                              [DRAWN] = abs(for_white) <= DRAW_SCORE,
                              [WHITE_WINS] = wins && for_white >= WIN_SCORE};
    for (*result = BLACK_WINS; *result <= WHITE_WINS; (*result)++) {
        const int plies = streaks->plies[*result] =
            points_to[*result] ? streaks->plies[*result] + 1 : 0;
        if (*result == DRAWN ? plies >= DRAW_PLIES && position->halfmove_clock >= DRAW_MIN_CLOCK
                             : plies >= WIN_PLIES)
            return true;
    }
    return false;
}

void play_game(Searcher *const players[COLOR_COUNT], const Position *start, int64_t nodes,
               bool adjudicate_wins, GameRecord *record) {
    Limits limits;
    limit_nodes(&limits, nodes);
    searcher_forget(players[WHITE]);
    if (players[BLACK] != players[WHITE])
        searcher_forget(players[BLACK]);
    Game game;
    game_start(&game, start);
    record->start = *start;
    record->plies = 0;
    Streaks streaks = {0};
    while (game_outcome(&game) == IN_PROGRESS && record->plies < MAX_GAME_PLIES) {
        const Color side = game.position.side;
        const Variation best = searcher_run(players[side], &game, &limits, NULL, NULL).best;
        record->moves[record->plies] = first_move(&best);
        record->scores[record->plies++] = (int16_t)best.score;
        game_play(&game, first_move(&best));
        if (adjudicate(&streaks, side == WHITE ? best.score : -best.score, &game.position,
                       adjudicate_wins, &record->result))
            return;
    }
    record->result = game_outcome(&game) != CHECKMATE ? DRAWN
                     : game.position.side == BLACK    ? WHITE_WINS
                                                      : BLACK_WINS;
}
