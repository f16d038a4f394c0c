#include "bench/games/long_game.h"

#include "engine/base/random.h"
#include "engine/game.h"
#include "engine/movegen.h"
#include "engine/notation/setup.h"

// Captures and pawn moves are spent at this rate, so that they last.
enum { PLIES_BETWEEN_PROGRESS = 20, MOST_DRAWS = 200 };

static bool extend(Game *game, Random *random, Move *move) {
    MoveList legal = {0};
    list_legal_moves(&game->position, &legal);
    const bool wants_progress = game->position.halfmove_clock >= PLIES_BETWEEN_PROGRESS;
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
        Game next = *game;
        *move = legal.moves[random_below(random, legal.count)];
        game_play(&next, *move);
        const bool is_as_wanted = (next.position.halfmove_clock == 0) == wants_progress;
        if ((is_as_wanted || draws > MOST_DRAWS / 2) && game_outcome(&next) == IN_PROGRESS &&
            game_occurrences(&next, next.position.key) == 1) {
            *game = next;
            return true;
        }
    }
    return false;
}

LongGame make_long_game(void) {
    const Position start = start_position();
    LongGame long_game;
    Random random = {0};
    Game game;
    for (int plies = 0; plies < LONG_GAME_PLIES;) {
        if (plies == 0)
            game_start(&game, &start);
        plies = extend(&game, &random, &long_game.moves[plies]) ? plies + 1 : 0;
    }
    return long_game;
}
