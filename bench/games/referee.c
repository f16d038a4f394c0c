#include "bench/games/referee.h"

#include "eval/endings/endings.h"

#include <stdlib.h>

enum {
    WIN_SCORE = 800,
    WIN_PLIES = 5,
    // With fewer pieces, a large score may well be a draw that every endgame book knows.
    WIN_MIN_PIECES = 7,
    DRAW_SCORE = 12,
    DRAW_PLIES = 12,
    DRAW_MIN_CLOCK = 12,
    // A rule of the endings gives a drawn one at most this, to keep the better side trying.
    SETTLED_DRAW_SCORE = 50,
    SETTLED_PLIES = 3,
    // An iteration is finished if it can be, but not at any price.
    HARD_NODES_FACTOR = 20,
    TYPICAL_MOVES = 40,
    TYPICAL_NODES_PER_SECOND = 1000000,
};

int64_t nodes_per_move(Pace pace) {
    const int64_t speed = pace.nodes_per_second ? pace.nodes_per_second : TYPICAL_NODES_PER_SECOND;
    const int64_t moves = pace.period ? pace.period : TYPICAL_MOVES;
    return pace.clock ? (pace.clock / moves + pace.increment) * speed / 1000 : pace.nodes;
}

void chess_clock_press(ChessClock *clock, Pace pace, Microseconds spent) {
    clock->moves_made++;
    const bool ends_period = pace.period && clock->moves_made % pace.period == 0;
    clock->left =
        max_int64(clock->left - spent, 0) + 1000 * (pace.increment + ends_period * pace.clock);
}

static SearchResult think(Searcher *player, const Game *game, Pace pace, ChessClock clock) {
    if (!pace.clock) {
        const Limits limits = {.soft_nodes = {!pace.is_elastic, pace.nodes},
                               .usual_nodes = {pace.is_elastic, pace.nodes},
                               .nodes = limit_of(HARD_NODES_FACTOR * pace.nodes),
                               .nodes_per_second = pace.nodes_per_second};
        return searcher_run(player, game, &limits, NULL, NULL);
    }
    const Limits limits = {
        .clock = limit_of(clock.left / 1000),
        .increment = limit_of(pace.increment),
        .moves_to_go = {pace.period > 0,
                        pace.period - clock.moves_made % max_int64(pace.period, 1)},
        .may_ponder = pace.ponders,
        .nodes_per_second = pace.nodes_per_second};
    return searcher_run(player, game, &limits, NULL, NULL);
}

// For how many plies in a row the scores have pointed to each result, and a rule of the endings has
// judged the position.
typedef struct {
    int plies[WHITE_WINS + 1];
    int settled_plies;
} Streaks;

static bool adjudicate(Streaks *streaks, Score for_white, const Position *position, bool wins,
                       GameResult *result) {
    streaks->settled_plies = ending_overrides_network(position) ? streaks->settled_plies + 1 : 0;
    // The network is not asked there, so the rest of the game would teach it nothing.
    const bool is_settled = streaks->settled_plies >= SETTLED_PLIES;
    wins &= count_squares(occupied_squares(position)) >= WIN_MIN_PIECES || is_decisive(for_white) ||
            is_settled;
    const bool points_to[] = {[BLACK_WINS] = wins && for_white <= -WIN_SCORE,
                              [DRAWN] =
                                  abs(for_white) <= (is_settled ? SETTLED_DRAW_SCORE : DRAW_SCORE),
                              [WHITE_WINS] = wins && for_white >= WIN_SCORE};
    for (*result = BLACK_WINS; *result <= WHITE_WINS; (*result)++) {
        const int plies = streaks->plies[*result] =
            points_to[*result] ? streaks->plies[*result] + 1 : 0;
        if (is_settled         ? plies >= SETTLED_PLIES
            : *result == DRAWN ? plies >= DRAW_PLIES && position->halfmove_clock >= DRAW_MIN_CLOCK
                               : plies >= WIN_PLIES)
            return true;
    }
    return false;
}

static void play_and_record(const Variation *best, Game *game, GameRecord *record) {
    record->moves[record->plies] = first_move(best);
    record->scores[record->plies++] = (int16_t)best->score;
    game_play(game, first_move(best));
}

Microseconds play_game(Searcher *const players[COLOR_COUNT], const Position *start, Pace pace,
                       bool adjudicate_wins, GameRecord *record) {
    ChessClock clocks[COLOR_COUNT] = {{1000 * pace.clock}, {1000 * pace.clock}};
    Move foreseen[COLOR_COUNT] = {NO_MOVE, NO_MOVE};
    searcher_forget(players[WHITE]);
    if (players[BLACK] != players[WHITE])
        searcher_forget(players[BLACK]);
    Game game;
    game_start(&game, start);
    record->start = *start;
    record->plies = 0;
    Streaks streaks = {0};
    Microseconds extra_time = 0, pondered = 0;
    while (game_outcome(&game) == IN_PROGRESS && record->plies < MAX_GAME_PLIES) {
        const Color side = game.position.side;
        const SearchResult found = think(players[side], &game, pace, clocks[side]);
        const Variation best = found.best;
        const Microseconds spent = max_int64(found.elapsed - pondered, 0);
        chess_clock_press(&clocks[side], pace, spent);
        pondered = pace.ponders && first_move(&best) == foreseen[opponent(side)] ? spent : 0;
        foreseen[side] = best.line.length > 1 ? best.line.moves[1] : NO_MOVE;
        extra_time += side == WHITE ? found.elapsed : -found.elapsed;
        play_and_record(&best, &game, record);
        if (adjudicate(&streaks, side == WHITE ? best.score : -best.score, &game.position,
                       adjudicate_wins, &record->result))
            return extra_time;
    }
    record->result = game_outcome(&game) != CHECKMATE ? DRAWN
                     : game.position.side == BLACK    ? WHITE_WINS
                                                      : BLACK_WINS;
    return extra_time;
}

void play_line(Searcher *player, const Position *start, Pace pace, LineEnd end,
               GameRecord *record) {
    ChessClock clock = {1000 * pace.clock};
    Game game;
    game_start(&game, start);
    record->start = *start;
    record->plies = 0;
    record->result = end.result;
    while (game_outcome(&game) == IN_PROGRESS && record->plies < end.plies &&
           count_squares(occupied_squares(&game.position)) > end.piece_count) {
        const SearchResult found = think(player, &game, pace, clock);
        chess_clock_press(&clock, pace, found.elapsed);
        play_and_record(&found.best, &game, record);
        if (abs(found.best.score) >= end.score)
            return;
    }
}
