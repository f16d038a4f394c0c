#include "bench/games/referee.h"

#include "eval/endings/endings.h"

#include <stdlib.h>

static const Adjudication OF_SELF_PLAY = {
    .win_score = 800,
    .win_plies = 5,
    // With fewer pieces, a large score may well be a draw that every endgame book knows.
    .win_min_pieces = 7,
    .draw_score = 12,
    .draw_plies = 12,
    .draw_min_clock = 12,
    .trusts_endings = true};

enum {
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

Limits limits_of_pace(Pace pace, ChessClock clock) {
    if (!pace.clock)
        return (Limits){.soft_nodes = {!pace.is_elastic, pace.nodes},
                        .usual_nodes = {pace.is_elastic, pace.nodes},
                        .nodes = limit_of(HARD_NODES_FACTOR * pace.nodes),
                        .nodes_per_second = pace.nodes_per_second};
    return (Limits){.clock = limit_of(clock.left / 1000),
                    .increment = limit_of(pace.increment),
                    .moves_to_go = {pace.period > 0,
                                    pace.period - clock.moves_made % max_int64(pace.period, 1)},
                    .nodes_per_second = pace.nodes_per_second};
}

static bool has_streak(const Referee *referee, GameResult result, bool is_settled) {
    const Adjudication *rules = &referee->adjudication;
    const Position *position = &referee->game.position;
    const int needed = result == DRAWN ? rules->draw_plies : rules->win_plies;
    if (needed == 0 || referee->streaks[result] < (is_settled ? SETTLED_PLIES : needed))
        return false;
    return result != DRAWN || is_settled ||
           (position->halfmove_clock >= rules->draw_min_clock &&
            (int)position->move_number >= rules->draw_min_move);
}

static bool adjudicate(Referee *referee, Score for_white) {
    const Adjudication *rules = &referee->adjudication;
    const Position *position = &referee->game.position;
    referee->settled_plies = rules->trusts_endings && ending_overrides_network(position)
                                 ? referee->settled_plies + 1
                                 : 0;
    // The network is not asked there, so the rest of the game would teach it nothing.
    const bool is_settled = referee->settled_plies >= SETTLED_PLIES;
    const bool wins = abs(for_white) != NO_SCORE &&
                      (count_squares(occupied_squares(position)) >= rules->win_min_pieces ||
                       is_decisive(for_white) || is_settled);
    const bool points_to[] = {[BLACK_WINS] = wins && for_white <= -rules->win_score,
                              [DRAWN] = abs(for_white) <=
                                        (is_settled ? SETTLED_DRAW_SCORE : rules->draw_score),
                              [WHITE_WINS] = wins && for_white >= rules->win_score};
    for (GameResult result = BLACK_WINS; result <= WHITE_WINS; result++) {
        referee->streaks[result] = points_to[result] ? referee->streaks[result] + 1 : 0;
        if (has_streak(referee, result, is_settled)) {
            referee->result = result;
            return true;
        }
    }
    return false;
}

void referee_forfeit(Referee *referee, Color loser, Termination termination) {
    referee->termination = termination;
    referee->result = loser == WHITE ? BLACK_WINS : WHITE_WINS;
}

static bool ends_by_the_laws(Referee *referee) {
    const Outcome outcome = game_outcome(&referee->game);
    if (outcome == CHECKMATE)
        referee_forfeit(referee, referee->game.position.side, BY_THE_LAWS);
    else if (outcome != IN_PROGRESS)
        referee->termination = BY_THE_LAWS;
    return outcome != IN_PROGRESS;
}

Referee referee_start(const Game *game, Pace pace, Adjudication adjudication, int most_plies) {
    Referee referee = {*game,
                       pace,
                       adjudication,
                       most_plies,
                       .clocks = {{1000 * pace.clock}, {1000 * pace.clock}},
                       .result = DRAWN};
    ends_by_the_laws(&referee);
    return referee;
}

void referee_take_move(Referee *referee, Move move, Score score, Microseconds spent) {
    const Color side = referee->game.position.side;
    chess_clock_press(&referee->clocks[side], referee->pace, spent);
    game_play(&referee->game, move);
    if (ends_by_the_laws(referee))
        return;
    if (adjudicate(referee, side == WHITE ? score : -score))
        referee->termination = BY_SCORES;
    else if (--referee->plies_left == 0)
        referee->termination = BY_LENGTH;
}

void record_move(const Variation *best, GameRecord *record) {
    record->moves[record->plies] = first_move(best);
    record->scores[record->plies++] = (int16_t)best->score;
}

void play_game(Searcher *const players[COLOR_COUNT], const Position *start, Pace pace,
               bool adjudicate_wins, GameRecord *record) {
    searcher_forget(players[WHITE]);
    if (players[BLACK] != players[WHITE])
        searcher_forget(players[BLACK]);
    Game game;
    game_start(&game, start);
    Referee referee = referee_start(&game, pace, OF_SELF_PLAY, MAX_GAME_PLIES);
    referee.adjudication.win_plies *= adjudicate_wins;
    record->start = *start;
    record->plies = 0;
    while (referee.termination == NOT_OVER) {
        const Color side = referee.game.position.side;
        const Limits limits = limits_of_pace(pace, referee.clocks[side]);
        const SearchResult found = searcher_run(players[side], &referee.game, &limits, NULL, NULL);
        record_move(&found.best, record);
        referee_take_move(&referee, first_move(&found.best), found.best.score, found.elapsed);
    }
    record->result = referee.result;
}
