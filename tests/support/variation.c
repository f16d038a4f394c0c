#include "tests/support/variation.h"

#include "engine/movegen.h"
#include "engine/notation/move_text.h"

Game game_after(const char *fen, const char *moves) {
    const Position position = position_of(fen);
    Game game;
    game_start(&game, &position);
    assert_ok(game_play_text(&game, text_of(moves)));
    return game;
}

void wander(Game *game, int plies, Random *random) {
    for (int ply = 0; ply < plies; ply++) {
        MoveList legal;
        list_legal_moves(&game->position, &legal);
        if (legal.count == 0)
            return;
        Game next = *game;
        game_play(&next, legal.moves[random_below(random, legal.count)]);
        if (game_outcome(&next) != IN_PROGRESS)
            return;
        *game = next;
    }
}

// NULL if there is none.
static const char *flaw_of(Game game, const Variation *variation) {
    const Line *line = &variation->line;
    if (line->length == 0 && count_legal_moves(&game.position) > 0)
        return "is empty";
    for (int i = 0; i < line->length; i++) {
        MoveList legal;
        list_legal_moves(&game.position, &legal);
        if (!move_list_contains(&legal, line->moves[i]))
            return "has an illegal move";
        // The root itself may be a draw that nobody claimed.
        if (i > 0 && game_outcome(&game) != IN_PROGRESS)
            return "goes on after the game has ended";
        game_play(&game, line->moves[i]);
    }
    if (!is_mate(variation->score))
        return NULL;
    const bool is_whole = line->length == plies_to_mate(variation->score) &&
                          line->length % 2 == (variation->score > 0);
    return is_whole && game_outcome(&game) == CHECKMATE ? NULL : "is not the whole mate";
}

void check_variation(const Game *game, const Variation *variation) {
    const char *flaw = flaw_of(*game, variation);
    if (!flaw)
        return;
    for (int i = 0; i < variation->line.length; i++)
        print_error("%s ", move_to_uci(variation->line.moves[i], CHESS960).text);
    fail_msg("with score %d at depth %d in %s %s", variation->score, variation->depth,
             fen_write(&game->position, CHESS960).text, flaw);
}
