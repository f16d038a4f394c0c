#include "bench/review/review.h"

#include <stdlib.h>

Status review_start(Review *review, const PgnGame *game) {
    review_destroy(review);
    review->game = game;
    review->plies = 0;
    for (int i = 0; i < game->item_count; i = pgn_skip_item(game, i))
        review->plies += game->items[i].kind == PGN_MOVE;
    Turn *turn = review->turns = calloc((size_t)review->plies + 1, sizeof *turn);
    if (!turn)
        return failure("no memory for the review");
    turn->position = game->start;
    for (int i = 0; i < game->item_count; i = pgn_skip_item(game, i)) {
        if (game->items[i].kind != PGN_MOVE)
            continue;
        turn->played = game->items[i].move;
        turn[1].position = position_after(&turn->position, turn->played);
        turn++;
    }
    return success();
}

void review_destroy(Review *review) {
    free(review->turns);
    review->turns = NULL;
}

Game review_game_at(const Review *review, int ply) {
    int first = ply;
    while (first > 0 && ply - first < FIFTY_MOVES && review->turns[first - 1].played != NO_MOVE &&
           review->turns[first].position.halfmove_clock > 0)
        first--;
    Game game;
    game_start(&game, &review->turns[first].position);
    while (first < ply)
        game_play(&game, review->turns[first++].played);
    return game;
}

// The light squares say that White has won, the dark ones Black, and one of each a draw.
static bool fits_signal(const Turn *turn, const char *result) {
    const Move move = turn->played;
    const char *squares = strcmp(result, "1-0") == 0   ? "e4 d5"
                          : strcmp(result, "0-1") == 0 ? "d4 e5"
                                                       : "e4 d5 d4 e5";
    return result[0] != '*' && move != NO_MOVE &&
           move_from(move) == king_square(&turn->position, turn->position.side) &&
           strstr(squares, square_name(move_to(move)).text);
}

void review_find_signals(Review *review) {
    enum { HOPELESS = -300 };
    const char *result = review->game->result;
    for (int ply = review->plies - 1; ply >= max_int(review->plies - 2, 0); ply--) {
        Turn *turn = &review->turns[ply];
        if (!fits_signal(turn, result))
            return;
        // A player who loses from a fair position may well have resigned after a real blunder.
        const bool has_lost = strcmp(result, turn->position.side == WHITE ? "0-1" : "1-0") == 0;
        turn->is_signal =
            turn_mark(turn) != UNMARKED && (!has_lost || turn->best.score <= HOPELESS);
    }
}

Score score_after(const Turn *turn) {
    const bool is_beyond_blame =
        turn->played == NO_MOVE || turn->is_signal || turn->played == first_move(&turn->best);
    return is_beyond_blame ? turn->best.score : -turn[1].best.score;
}

Chance chance_lost(const Turn *turn) {
    const Chance lost = winning_chance(turn->best.score) - winning_chance(score_after(turn));
    return lost > 0 ? lost : 0;
}

Mark turn_mark(const Turn *turn) {
    return mark_of(turn->best.score, score_after(turn));
}

Mark shown_mark(const Review *review, const Turn *turn) {
    return review->is_marked[turn->position.side] ? turn_mark(turn) : UNMARKED;
}

static Line shown_line(const Variation *variation) {
    Line line = variation->line;
    line.length = min_int(line.length, SHOWN_PLIES);
    return line;
}

Line better_line(const Turn *turn) {
    return shown_line(&turn->best);
}

Line refutation(const Turn *turn) {
    return shown_line(&turn[1].best);
}
