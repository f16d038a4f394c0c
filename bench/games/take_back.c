#include "bench/games/take_back.h"

#include "engine/movegen.h"
#include "search/tt.h"

#include <stdlib.h>

enum {
    // A move is taken back if the reply leaves it this far below its own score.
    REGRET = 15,
    // Another is tried only if it promises this much more.
    LEAST_PROMISE = 10,
    MOST_TAKE_BACKS = 2,
    // Beyond these few, the nodes fall to a half, a third and so on, with each step.
    FEW_PIECES = 16,
    PIECES_PER_STEP = 3,
};

// A full board has the most to teach and is the most forgiving, so many quick moves pay there. With
// fewer pieces they would teach what weak play makes of a position.
static Limits limits_for(const Position *position, int64_t nodes) {
    const int surplus = max_int(count_squares(occupied_squares(position)) - FEW_PIECES, 0);
    const Pace pace = {max_int64(nodes * PIECES_PER_STEP / (PIECES_PER_STEP + surplus), 1),
                       .is_elastic = true};
    return limits_of_pace(pace, (ChessClock){0});
}

// A move that has been played, and what a search makes of it for the other side.
typedef struct {
    Variation choice, reply;
    Game after;
    bool has_reply;
} Attempt;

static Attempt attempt(Searcher *player, const Game *game, const Limits *limits, Variation choice) {
    Attempt made = {choice, .after = *game};
    game_play(&made.after, first_move(&choice));
    made.has_reply = game_outcome(&made.after) == IN_PROGRESS;
    if (made.has_reply)
        made.reply = searcher_run(player, &made.after, limits, NULL, NULL).best;
    return made;
}

static Score outcome_of(const Attempt *made) {
    if (!made->has_reply)
        return game_outcome(&made->after) == CHECKMATE ? mate_in(1) : DRAW;
    return -shift_mate(made->reply.score, -1);
}

// Returns whether any are left.
static bool strike_off(MoveList *moves, Move move) {
    for (int i = 0; i < moves->count; i++)
        if (moves->moves[i] == move)
            moves->moves[i] = moves->moves[--moves->count];
    return moves->count > 0;
}

static bool is_regretted(const Attempt *made) {
    return made->choice.score - outcome_of(made) > REGRET;
}

// The result's choice has the score that its reply has shown.
static void take_back(Searcher *player, const Game *game, const Limits *limits, Attempt *best) {
    Limits untried = *limits;
    list_legal_moves(&game->position, &untried.root_moves);
    Variation choice = best->choice;
    for (int i = 0; i < MOST_TAKE_BACKS && is_regretted(best) &&
                    strike_off(&untried.root_moves, first_move(&choice));
         i++) {
        choice = searcher_run(player, game, &untried, NULL, NULL).best;
        if (choice.score <= outcome_of(best) + LEAST_PROMISE)
            break;
        const Attempt other = attempt(player, game, limits, choice);
        if (outcome_of(&other) > outcome_of(best))
            *best = other;
    }
    best->choice.score = outcome_of(best);
}

void play_line(Searcher *player, const Position *start, int64_t nodes, LineEnd end,
               GameRecord *record) {
    record->start = *start;
    record->plies = 0;
    record->result = end.result;
    Game game;
    game_start(&game, start);
    if (game_outcome(&game) != IN_PROGRESS)
        return;
    Limits limits = limits_for(start, nodes);
    Variation choice = searcher_run(player, &game, &limits, NULL, NULL).best;
    while (count_squares(occupied_squares(&game.position)) > end.piece_count) {
        if (record->plies + 1 == end.plies || abs(choice.score) >= end.score) {
            record_move(&choice, record);
            return;
        }
        Attempt best = attempt(player, &game, &limits, choice);
        if (is_regretted(&best))
            take_back(player, &game, &limits, &best);
        record_move(&best.choice, record);
        if (!best.has_reply)
            return;
        game = best.after;
        limits = limits_for(&game.position, nodes);
        choice = best.reply;
    }
}
