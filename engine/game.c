#include "engine/game.h"

#include "engine/dead.h"
#include "engine/movegen.h"
#include "engine/play.h"

#include <string.h>

void game_start(Game *game, const Position *position) {
    game->position = *position;
    game->earlier_count = 0;
}

void game_play(Game *game, Move move) {
    const Position before = game->position;
    position_play(&before, move, &game->position);
    if (game->position.halfmove_clock == 0) {
        game->earlier_count = 0;
        return;
    }
    if (game->earlier_count == FIFTY_MOVES)
        memmove(game->earlier, game->earlier + 1, --game->earlier_count * sizeof(Key));
    game->earlier[game->earlier_count++] = before.key;
}

int game_occurrences(const Game *game, Key key) {
    int count = game->position.key == key;
    for (int i = 0; i < game->earlier_count; i++)
        count += game->earlier[i] == key;
    return count;
}

Outcome game_outcome(const Game *game) {
    const Position *position = &game->position;
    if (count_legal_moves(position) == 0)
        return in_check(position) ? CHECKMATE : STALEMATE;
    if (position_is_dead(position))
        return DEAD_POSITION;
    if (position->halfmove_clock >= FIFTY_MOVES)
        return FIFTY_MOVE_RULE;
    return game_occurrences(game, position->key) >= 3 ? THREEFOLD_REPETITION : IN_PROGRESS;
}

const char *game_outcome_text(const Game *game) {
    switch (game_outcome(game)) {
    case CHECKMATE:
        return game->position.side == BLACK ? "White wins by checkmate" : "Black wins by checkmate";
    case STALEMATE:
        return "Draw by stalemate";
    case DEAD_POSITION:
        return "Draw by dead position";
    case FIFTY_MOVE_RULE:
        return "Draw by the fifty-move rule";
    case THREEFOLD_REPETITION:
        return "Draw by threefold repetition";
    default:
        return "In progress";
    }
}
