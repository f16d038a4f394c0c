#include "bench/games/referee.h"

#include <stdlib.h>

enum {
    WIN_SCORE = 800,
    WIN_PLIES = 5,
    // With fewer men, a large score may well be a draw that every endgame book knows.
    WIN_MIN_MEN = 7,
    DRAW_SCORE = 12,
    DRAW_PLIES = 12,
    DRAW_MIN_CLOCK = 12,
    // An iteration is finished if it can be, but not at any price.
    HARD_NODES_FACTOR = 20,
    TYPICAL_MOVES = 40,
    TYPICAL_NODES_PER_SECOND = 1000000,
};

int64_t nodes_per_move(Pace pace) {
    const int64_t speed = pace.nodes_per_second ? pace.nodes_per_second : TYPICAL_NODES_PER_SECOND;
    return pace.clock ? (pace.clock / TYPICAL_MOVES + pace.increment) * speed / 1000 : pace.nodes;
}

static Variation think(Searcher *player, const Game *game, Pace pace, Microseconds *clock) {
    if (!pace.clock) {
        const Limits limits = {.soft_nodes = limit_of(pace.nodes),
                               .nodes = limit_of(HARD_NODES_FACTOR * pace.nodes)};
        return searcher_run(player, game, &limits, NULL, NULL).best;
    }
    const Limits limits = {.clock = limit_of(*clock / 1000),
                           .increment = limit_of(pace.increment),
                           .nodes_per_second = pace.nodes_per_second};
    const SearchResult result = searcher_run(player, game, &limits, NULL, NULL);
    *clock = max_int64(*clock - result.elapsed, 0) + 1000 * pace.increment;
    return result.best;
}

// For how many plies in a row the scores have pointed to each result.
typedef struct {
    int plies[WHITE_WINS + 1];
} Streaks;

static bool adjudicate(Streaks *streaks, Score for_white, const Position *position, bool wins,
                       GameResult *result) {
    wins &= count_squares(occupied_squares(position)) >= WIN_MIN_MEN || is_decisive(for_white);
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

void play_game(Searcher *const players[COLOR_COUNT], const Position *start, Pace pace,
               bool adjudicate_wins, GameRecord *record) {
    Microseconds clocks[COLOR_COUNT] = {1000 * pace.clock, 1000 * pace.clock};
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
        const Variation best = think(players[side], &game, pace, &clocks[side]);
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
