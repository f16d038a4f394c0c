// Reviews of random games, with every reason read back from its words and held against the board.
#include "bench/review/panel.h"
#include "bench/review/reason.h"
#include "tests/support/random_positions.h"
#include "tests/support/support.h"

// Net captures by the winner. Knights count as bishops, since one is traded evenly for the other.
typedef struct {
    int count[PIECE_TYPE_COUNT];
} Haul;

static void add(Haul *haul, PieceType type, int count) {
    if (type != NO_PIECE_TYPE)
        haul->count[type == KNIGHT ? BISHOP : type] += count;
}

static void play(Position *position, Move move, Color winner, Haul *haul) {
    const int sign = position->side == winner ? 1 : -1;
    add(haul, captured_type(position, move), sign);
    if (is_promotion(move)) {
        add(haul, promoted_type(move), sign);
        add(haul, PAWN, -sign);
    }
    *position = position_after(position, move);
}

// Passes over the words that are no moves.
static void play_words(Position *position, Text words, Color winner, Haul *haul) {
    for (Text word; (word = text_take_word(&words)).length > 0;) {
        word.length -= is_one_of(text_end(word)[-1], ",)");
        Move move;
        if (!has_shape_of_move(word))
            continue;
        assert_ok(move_parse(position, word, &move));
        play(position, move, winner, haul);
    }
}

// As "the exchange and two pawns for a knight".
static Haul haul_in_words(Text words) {
    static const char *const NUMBERS[] = {"a", "two", "three", "four", "five", "six"};
    Haul haul = {{0}};
    int sign = 1, count = 1;
    for (Text word; (word = text_take_word(&words)).length > 0;) {
        sign = text_is(word, "for") ? -1 : sign;
        count = text_is(word, "the") ? 1 : count;
        for (int i = 0; i < COUNT_OF(NUMBERS); i++)
            count = text_is(word, NUMBERS[i]) ? i + 1 : count;
        for (PieceType type = PAWN; type < KING; type++)
            add(&haul, type, text_starts_with(word, piece_name(type)) ? sign * count : 0);
        add(&haul, ROOK, text_is(word, "exchange"));
        add(&haul, BISHOP, -text_is(word, "exchange"));
    }
    return haul;
}

static int worth_of(const Haul *haul) {
    return haul->count[PAWN] + 3 * haul->count[BISHOP] + 5 * haul->count[ROOK] +
           9 * haul->count[QUEEN];
}

// `clause` goes on to a quote in parentheses, which is played.
static void check_claim(Text clause, Position *position, Color winner, Haul shown) {
    const Text words = text_take_before(&clause, '(');
    const Haul claimed = haul_in_words(words);
    play_words(position, text_take_before(&clause, ')'), winner, &shown);
    assert_true(worth_of(&claimed) > 0);
    // A piece that hangs may be only the first of what is lost.
    const bool is_right = text_find(words, " on ") ? worth_of(&shown) >= worth_of(&claimed)
                                                   : memcmp(&shown, &claimed, sizeof shown) == 0;
    if (!is_right)
        fail_msg("the moves do not show: %s", words.start);
}

// Returns the number of claims about material.
static int check_reason(const Turn *turn, const char *reason) {
    const char *sequel = strstr(reason, "Does not stop") ? strstr(reason, ". Loses") : NULL;
    sequel = sequel ? sequel : strstr(reason, ". Leaves");
    sequel = sequel ? sequel : strstr(reason, ". Allows");
    const Text text = text_of(sequel ? sequel + 2 : reason);
    const bool is_missed = text_starts_with(text, "Misses");
    const Color winner = is_missed ? turn->position.side : opponent(turn->position.side);
    Position position = turn->position;
    Haul shown = {{0}};
    if (!is_missed)
        play(&position, turn->played, winner, &shown);
    const bool claims = text_starts_with(text, "Loses") || text_starts_with(text, "Leaves") ||
                        text_starts_with(text, "Misses winning") ||
                        text_starts_with(text, "Misses taking");
    const char *threat = text_find(text, "threatens to win");
    if (claims)
        check_claim(text, &position, winner, shown);
    else if (threat)
        play_words(&position, text_between(text.start, threat), winner, &shown);
    if (threat) {
        position = position_after(&position, NO_MOVE);
        check_claim(text_of(threat), &position, winner, (Haul){{0}});
    }
    return claims + (threat != NULL);
}

static void check_answers(const Turn *turn) {
    MoveList legal;
    list_legal_moves(&turn->position, &legal);
    assert_int_equal(turn->good_moves.moves[0], first_move(&turn->best));
    assert_false(move_list_contains(&turn->good_moves, turn->played));
    for (int i = 0; i < turn->good_moves.count; i++)
        assert_true(move_list_contains(&legal, turn->good_moves.moves[i]));
}

static void ignore_progress(void *context, double share) {
    (void)context;
    assert_true(share > 0 && share < 1.001);
}

static void quoted_moves_show_the_material_that_the_words_claim(void **state) {
    (void)state;
    const PanelSettings settings = {{"material", 1, 1},
                                    .limits = {.nodes = limit_of(300)},
                                    .seeks_answers = true,
                                    .on_progress = ignore_progress};
    Panel *panel = NULL;
    assert_ok(panel_open(&settings, &panel));
    Random random = {28};
    PgnGame game = {.result = "*"};
    Review review = {.is_marked = {true, true}};
    int claims = 0;
    for (int games = 0; games < 16; games++) {
        Position position = game.start = random_any_start(&random);
        game.item_count = 0;
        for (Move move; game.item_count < 50 && (move = random_move(&random, &position)) != NO_MOVE;
             position = position_after(&position, move))
            assert_ok(pgn_add_item(&game, (PgnItem){PGN_MOVE, .move = move}));
        assert_ok(review_start(&review, &game));
        panel_review(panel, &review);
        for (int ply = 0; ply < review.plies; ply++) {
            const Turn *turn = &review.turns[ply];
            if (turn_mark(turn) < MISTAKE)
                continue;
            const Reason reason = reason_for(&review, ply);
            claims += check_reason(turn, reason.text);
            assert_true(reason.text[0]);
            assert_true(refutation(turn).length > 0 || strstr(reason.text, "stalemate"));
            check_answers(turn);
        }
    }
    assert_true(claims > 100);
    review_destroy(&review);
    pgn_game_destroy(&game);
    panel_close(panel);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quoted_moves_show_the_material_that_the_words_claim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
