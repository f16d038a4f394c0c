#include "uci/eval.h"

#include "engine/notation/setup.h"
#include "eval/endings/endings.h"
#include "eval/material.h"
#include "search/tree/fade.h"
#include "uci/output.h"

// A cell has room for "-100.00".
#define RULE "  +-------+-------+-------+-------+-------+-------+-------+-------+"

static int sign_of(const Position *position) {
    return position->side == WHITE ? 1 : -1;
}

static Score total_for_white(Searcher *searcher, const Position *position) {
    const Score total = material_balance(position) + searcher_positional(searcher, position);
    return sign_of(position) * clamp_int(total, -MAX_EVAL, MAX_EVAL);
}

// NO_SCORE if the board is illegal with that side to move. `removed` may be NO_SQUARE.
static Score total_without(Searcher *searcher, const Position *position, Square removed,
                           Color side) {
    Setup setup = setup_empty();
    for (Square square = 0; square < SQUARE_COUNT; square++)
        if (square != removed)
            setup.board[square] = (uint8_t)piece_on(position, square);
    setup.side = side;
    setup.halfmove_clock = position->halfmove_clock;
    Position changed;
    return position_from_setup(&setup, &changed).ok ? total_for_white(searcher, &changed)
                                                    : NO_SCORE;
}

// What the total would lose without the piece. If that would bare the king of the side that is not
// to move, both boards are judged with the other side to move. NO_SCORE if neither is legal.
static Score worth_of_piece(Searcher *searcher, const Position *position, Square square) {
    for (int turn = 0; turn < COLOR_COUNT; turn++) {
        const Color side = turn == 0 ? position->side : opponent(position->side);
        const Score with = total_without(searcher, position, NO_SQUARE, side),
                    without = total_without(searcher, position, square, side);
        if (with != NO_SCORE && without != NO_SCORE)
            return with - without;
    }
    return NO_SCORE;
}

static void say_rank(Searcher *searcher, const Position *position, Rank rank) {
    char pieces[sizeof RULE] = "", worths[sizeof RULE] = "";
    for (File file = FILE_A; file < FILE_COUNT; file++) {
        const Square square = make_square(file, rank);
        const Piece piece = piece_on(position, square);
        const Score worth =
            piece == NO_PIECE ? NO_SCORE : worth_of_piece(searcher, position, square);
        char number[16] = "";
        if (worth != NO_SCORE)
            snprintf(number, sizeof number, "%+6.2f", worth / 100.0);
        string_append(pieces, sizeof pieces, "   %c   |",
                      piece == NO_PIECE ? ' ' : piece_letter(piece));
        string_append(worths, sizeof worths, "%-7s|", number);
    }
    say("%d |%s", rank + 1, pieces);
    say("  |%s", worths);
    say(RULE);
}

// A cap explains nothing of the other side's lead, so it says whom it holds back.
static void say_ending(const Position *position) {
    const Verdict verdict = ending_verdict(position);
    if (verdict.kind == CAPPED)
        say("Ending: %s, which holds %s back", verdict.rule,
            color_name(verdict.score > 0 ? position->side : opponent(position->side)));
    else if (verdict.kind != NO_VERDICT)
        say("Ending: %s", verdict.rule);
}

static void say_shown_score(Searcher *searcher, const Position *position) {
    const WdlModel *wdl = searcher_wdl_model(searcher);
    const Score total =
        faded(searcher_params(searcher), position, total_for_white(searcher, position));
    if (wdl_is_fitted(wdl))
        say("As a search would show it: %+.2f", shown_score(wdl, position, total) / 100.0);
}

void eval_command(State *state, Text arguments) {
    (void)arguments;
    if (say_any_error(state->position_status))
        return;
    const Position *position = &state->game.position;
    say("What each piece is worth, in pawns from White's side");
    say(RULE);
    for (int row = 1; row <= RANK_COUNT; row++)
        say_rank(state->searcher, position, RANK_COUNT - row);
    say("      a       b       c       d       e       f       g       h");
    if (state->settings.evaluation == EVALUATION_LEARNED)
        say_ending(position);
    if (game_outcome(&state->game) != IN_PROGRESS)
        say("Outcome: %s", game_outcome_text(&state->game));
    else
        say_shown_score(state->searcher, position);
    say("Centipawns from White's side");
    say("Material: %d", sign_of(position) * material_balance(position));
    say("Positional: %d", sign_of(position) * searcher_positional(state->searcher, position));
    say("Total: %d", total_for_white(state->searcher, position));
}
