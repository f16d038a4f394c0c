// A line of FEN or EPD, and after it moves in either notation.
#include "tests/fuzz/target.h"

#include "bench/perft/line.h"
#include "engine/game.h"
#include "engine/movegen.h"
#include "engine/notation/epd.h"
#include "tests/support/assert_in.h"
#include "tests/support/naive.h"

#include <string.h>

static const char *const SEEDS[] = {
    INITIAL_FEN "\ne2e4 d5 exd5 Qxd5 Ng1-f3!? e7e5 Be2 e4 d4 exd3 0-0",
    BUSY_FEN "\nexf6 gxh1=Q+ Bf1 e8h8 b7a8N",
    "\"1rk4r/8/8/8/8/8/8/RR2K2R w HBhb - 99 999999\"\nO-O O-O-O",
    "7k/8/8/8/Q1Q5/8/Q7/K7 w - - hmvc 9999; fmvn 7; id \"a; b\"; c0 \"\";\nQa4b3 Kg7",
    "\xEF\xBB\xBF 4k3/8/8/K2pP2r/8/8/8/8 w Kq d6\r\n",
};

static void start(void) {
    add_text_seeds(SEEDS, COUNT_OF(SEEDS));
}

static bool lies_within(Text part, Text whole) {
    return part.start >= whole.start && part.start + part.length <= whole.start + whole.length;
}

static void check_epd(const ParsedFen *parsed, Text line) {
    assert_true(lies_within(parsed->tail, line));
    Text rest = parsed->tail;
    for (EpdOperation operation; epd_take_operation(&rest, &operation);)
        assert_true(operation.opcode.length > 0 && lies_within(operation.opcode, parsed->tail) &&
                    lies_within(operation.operands, parsed->tail));

    const FenText written = without_counters(fen_write(&parsed->position, ORDINARY_CHESS));
    ParsedFen again = {0};
    assert_ok(epd_parse(text_of(written.text), variant_of(&parsed->position), &again));
    assert_in(&parsed->position, again.position.key == parsed->position.key);
}

static void check_notation(const Position *position, Move move) {
    const MoveText names[] = {move_to_san(position, move), move_to_uci(move, CHESS960),
                              move_to_uci(move, variant_of(position))};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_in(position, move_of(position, names[i].text) == move);
}

static void check_laws(const Position *position) {
    const NaiveBoard board = naive_board_of(position);
    NaiveMoves expected;
    naive_list_moves(&board, &expected);
    MoveList legal;
    list_legal_moves(position, &legal);
    assert_in(position, legal.count == expected.count);
    for (int i = 0; i < expected.count; i++)
        assert_in(position, move_list_contains(&legal, naive_move_code(expected.moves[i])));
}

// Words that name no legal move are passed over, so that one mutation does not waste the rest.
static void play_moves(Game *game, Text words) {
    for (Text word; (word = text_take_word(&words)).length > 0;) {
        Move move;
        if (!is_accepted(move_parse(&game->position, word, &move)))
            continue;
        check_moves(&game->position, &(MoveList){1, {move}});
        check_notation(&game->position, move);
        game_play(game, move);
    }
}

// The perft tools have a reader of their own. The command that it writes must lead to its position.
static void check_perft_line(Text fen, Text moves) {
    static PerftLine line, again;
    ParsedFen parsed;
    if (!is_accepted(line_start(&line, fen, &parsed)))
        return;
    is_accepted(line_play_text(&line, moves));
    const LineText command = line_command(&line);
    assert_ok(line_start(&again, text_of(command.text + strlen("position fen")), &parsed));
    assert_ok(line_play_text(&again, parsed.tail));
    assert_in(&line.end.position, again.end.position.key == line.end.position.key &&
                                      again.end.passed == line.end.passed);
}

static bool run(Bytes input) {
    Bytes moves = input;
    const Text line = take_line(&moves);
    ParsedFen parsed, ordinary;
    const bool accepted = is_accepted(epd_parse(line, CHESS960, &parsed));
    assert_int_equal(is_accepted(epd_parse(line, ORDINARY_CHESS, &ordinary)), accepted);
    check_perft_line(line, text_in(moves));
    if (!accepted)
        return false;
    assert_int_equal(variant_of(&ordinary.position), ORDINARY_CHESS);
    assert_true(ordinary.position.key == parsed.position.key || ordinary.warning[0]);
    check_epd(&parsed, line);

    Game game;
    game_start(&game, &parsed.position);
    play_moves(&game, text_in(moves));
    check_position(&game.position);
    if (is_one_in(input, 8))
        check_laws(&game.position);
    return true;
}

const FuzzTarget FUZZ_TARGET = {"fen", start, run};
