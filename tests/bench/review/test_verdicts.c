// Marks, accuracy and reasons, from scores and lines that are given here instead of searched.
#include "bench/review/reason.h"
#include "bench/review/tally.h"
#include "engine/base/real.h"
#include "tests/support/support.h"

#include <math.h>

static void mark_follows_the_chance_that_is_lost(void **state) {
    (void)state;
    const struct {
        Score before, after;
        Mark mark;
    } cases[] = {
        {0, -50, UNMARKED},
        {0, -60, INACCURACY},
        {0, -120, MISTAKE},
        {0, -170, BLUNDER},
        {-200, 300, UNMARKED},
        {2500, 1000, UNMARKED},
        {mate_in(1), mate_in(9), UNMARKED},
        {mate_in(3), KNOWN_WIN, UNMARKED},
        {mate_in(3), 650, BLUNDER},
        {mate_in(3), 800, MISTAKE},
        {mate_in(3), 1000, INACCURACY},
        {mate_in(21), 1500, INACCURACY},
        {-500, mated_in(10), BLUNDER},
        {2500, 700, INACCURACY},
        {-650, mated_in(2), BLUNDER},
        {-1200, mated_in(2), INACCURACY},
        {mated_in(8), mated_in(2), UNMARKED},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(mark_of(cases[i].before, cases[i].after), cases[i].mark);
    assert_int_equal(lround(10 * winning_chance(100)), 591);
    assert_int_equal(lround(1000 * square_root(0.25) + 10 * square_root(144)), 620);
    assert_int_equal(lround(accuracy_of(0)), 100);
    assert_int_equal(lround(accuracy_of(20)), 41);
    assert_string_equal(score_text(mated_in(8)).text, "#-4");
    assert_string_equal(score_text(-mate_in(1)).text, "#-1");
    assert_string_equal(score_text(-17).text, "-0.17");
}

static Variation variation_of(Position position, const char *moves, Score score) {
    Variation variation = {score};
    for (Text rest = text_of(moves), word; (word = text_take_word(&rest)).length > 0;) {
        Move *move = &variation.line.moves[variation.line.length++];
        assert_ok(move_parse(&position, word, move));
        position = position_after(&position, *move);
    }
    return variation;
}

// Both scores are the mover's. `played` goes on with the refutation.
typedef struct {
    const char *fen, *played;
    Score after;
    const char *best;
    Score before;
    const char *reason;
} Case;

static Review review_of(const Case *error, Turn turns[2]) {
    const Position start = position_of(error->fen);
    Text rest = text_of(error->played);
    turns[0] = (Turn){start, .best = variation_of(start, error->best, error->before)};
    assert_ok(move_parse(&start, text_take_word(&rest), &turns[0].played));
    turns[1] = (Turn){position_after(&start, turns[0].played)};
    turns[1].best = variation_of(turns[1].position, rest.start, -error->after);
    return (Review){.plies = 1, .turns = turns};
}

static void check_reasons(const Case *cases, int count) {
    for (int i = 0; i < count; i++) {
        Turn turns[2];
        const Review review = review_of(&cases[i], turns);
        assert_string_equal(reason_for(&review, 0).text, cases[i].reason);
    }
}

static void reason_names_the_tactic_or_the_result(void **state) {
    (void)state;
    const Case cases[] = {
        {"6k1/5ppp/8/8/8/8/8/R3K3 b", "Kh8 Ra8", mated_in(1), "h6", -500,
         "Allows mate in 1 (2. Ra8#)."},
        {"6k1/5ppp/8/8/8/8/8/R3K3 w", "Kd2 h6", 500, "Ra8", mate_in(1),
         "Misses mate in 1 (1. Ra8#)."},
        {"4k3/7p/3p4/4N3/8/8/7P/4K3 w", "h3 dxe5 Ke2", -150, "Nf3 h6", 250,
         "Leaves the knight on e5 hanging (1... dxe5)."},
        {"4k3/7p/3p4/4p3/8/5N2/7P/4K3 w", "Nxe5 dxe5 Ke2", -150, "Ke2 h6", 150,
         "Loses a knight for a pawn (1... dxe5)."},
        {"4k3/1pq4p/2n5/1B6/8/5N2/7P/6K1 w", "Ne5 Qxe5 Bxc6 bxc6 h3 h6", -900, "h3 h6", -500,
         "Leaves the knight on e5 hanging (1... Qxe5)."},
        {"4r1k1/pp3ppp/3b4/8/8/5N2/PB3PPP/6K1 w", "Ne5 Bxe5 Bxe5 Rxe5 g3 h6", -700, "g3 h6", -200,
         "Leaves the knight on e5 hanging (1... Bxe5 2. Bxe5 Rxe5)."},
        {"r3k3/7p/8/3N4/8/8/7P/4K3 b", "h6 Nc7 Kd7 Nxa8 Kc6", -300, "Kd7 h3", 200,
         "Loses a rook to a fork (2. Nc7+ Kd7 3. Nxa8)."},
        {"r3k3/7p/8/3N4/8/8/7P/4K3 w", "h3 Kd7 h4", -200, "Nc7 Kd7 Nxa8 Kc6", 300,
         "Misses winning a rook with a fork (1. Nc7+ Kd7 2. Nxa8)."},
        {"4k3/7p/3p4/4n3/8/8/5P1P/4R1K1 b", "h6 f4 h5 fxe5 dxe5 h4", -400, "Kd7 h3", -100,
         "Loses a knight for a pawn to a pin (2. f4 h5 3. fxe5 dxe5)."},
        {"7r/p3k3/8/8/8/8/P7/R5K1 b", "Kd8 Rb1 a6 Rb8 Kc7 Rxh8 a5", -600, "Rh5 a3", 0,
         "Loses a rook to a skewer (2. Rb1 a6 3. Rb8+ Kc7 4. Rxh8)."},
        {"3q2k1/5pp1/7p/8/8/3B4/5PPP/3R2K1 b", "h5 Bh7 Kxh7 Rxd8 g6", -500, "Qc7 h3", 200,
         "Loses the queen for a bishop to a discovered attack (2. Bh7+ Kxh7 3. Rxd8)."},
        {"4k3/8/8/8/8/1P6/b1P5/2K5 b", "Ke7 Kb2 Bxb3 cxb3 Kd6", -300, "Bxb3 cxb3 Kd7", -20,
         "Allows 2. Kb2, which leaves White winning."},
        {"r3k3/p7/8/8/8/8/P7/3BK3 b", "Kd8 Bf3 Kc7 Bxa8 a5", -300, "Rd8 a3", 200,
         "Loses a rook (2. Bf3 Kc7 3. Bxa8)."},
        {"1r2k3/r7/8/8/8/8/8/RR2K1B1 w", "Ke2 Kd7 Kd3", 0, "Bxa7 Rxb1 Rxb1 Kd7", 500,
         "Misses taking the rook on a7 (1. Bxa7)."},
        {"1k6/r7/8/8/8/8/7P/4K1B1 b", "Kb7 Bxa7 Kxa7 h4", -600, "Ra4 h3", 0,
         "Loses the exchange (2. Bxa7 Kxa7)."},
        {"8/8/4k3/P7/8/8/8/4K3 b", "Kf5 a6 Ke6 a7 Kd7 a8Q Kc7", -900, "Kd6 a6 Kc7", 0,
         "Lets a pawn queen (2. a6 Ke6 3. a7 Kd7 4. a8=Q)."},
        {"4k3/8/8/4K3/4P3/8/8/8 w", "Kd4 Ke7", 0, "Ke6 Kd8", KNOWN_WIN,
         "Lets a won ending slip to a draw."},
        {"4k3/8/8/8/4P3/4K3/8/8 b", "Kd8 Kd4", -KNOWN_WIN, "Ke7 Kd4", 0,
         "Turns a drawn ending into a lost one."},
        {"7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", 0, "Kf7 Kh7", 1200, "Gives stalemate."},
        {"7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", 0, "Qg7", mate_in(1),
         "Gives stalemate. Misses mate in 1 (1. Qg7#)."},
        {"8/8/8/7Q/3k4/8/4K3/8 w", "Qd5 Kxd5", 0, "Qf5 Kc4", mate_in(13),
         "Leaves the queen on d5 hanging (1... Kxd5). Misses mate in 7 (1. Qf5)."},
    };
    check_reasons(cases, COUNT_OF(cases));
}

static void reason_says_what_the_lines_prove_and_no_more(void **state) {
    (void)state;
    const Case cases[] = {
        // The rook that takes back stands before its king, but it is only outnumbered.
        {"3rbrk1/ppp3pp/8/4p3/2P1pp2/PP1qP1PP/R2B1P2/3Q1RK1 w", "Bb4 Qxd1 Rxd1 Rxd1 Kg2 Rf7", -900,
         "Qa1 h6", -400, "Loses a rook (1... Qxd1 2. Rxd1 Rxd1+)."},
        // The fork was seen, but played a move too soon.
        {"r1b2rk1/ppp2ppp/4p3/8/PbBNn3/1QN5/1P3PPP/R4RK1 b", "Nd2 Qxb4 Nxf1 Rxf1 h6", -400,
         "Bxc3 bxc3 Nd2 Qb4 Nxf1 Rxf1 h6", -50,
         "Loses a bishop and a knight for a rook (2. Qxb4 Nxf1 3. Rxf1)."},
        {"1r3k2/6RR/p3prp1/B7/4P3/7P/Bb4P1/6K1 w", "Rb7 Bd4 Kh2 Be5 Kg1 Bd4", 0, "Bc7 Bd4 Kh2", 850,
         "Allows a draw by repetition."},
        // Black is in no need to give the exchange afterwards.
        {"r1b2rk1/pp2q1b1/1np2p1p/3pPpp1/3P4/P1N2N1Q/1PP2PPP/R1B1K2R w KQ -",
         "Qxf5 Bxf5 O-O fxe5 dxe5 Bg6 Re1 Rxf3 gxf3 Rf8 Ne2", -900, "Qh5 Be6", -200,
         "Loses the queen for a pawn (1... Bxf5)."},
        // In an ending too, the repetition is what there is to see.
        {"6k1/6p1/7p/7Q/8/8/rr6/6K1 b", "Rc2 Qe8 Kh7 Qe4 Kg8 Qe8", 0, "Rb8 Qd5 Kh8", 400,
         "Allows a draw by repetition."},
        // What Black gives up at the far end of the refutation does not make up for the knight.
        {"r2qkr2/1pp4p/p2b4/5Qp1/PnB1n2P/8/1PP2PP1/R1B1K1NR w KQq - 1 15",
         "Qxh7 Qe7 Qg6 Kd8 Bxg5 Nxg5 Kf1 Rxf2 Kxf2 Ne4 Kf3 Nd2 Kg4", -111,
         "Qxe4 Qe7 Qxe7 Bxe7 Bb3 c5", 436, "Misses taking the knight on e4 (15. Qxe4+)."},
        // The game is level, and neither side has to repeat.
        {"r3kb1r/2pb2pp/p7/2qp1p2/P1N1p3/2Q1P2P/1PP2PP1/R1BR2K1 w",
         "Ne5 Qxc3 bxc3 Be6 Nc6 Bd7 Ne5 Be6", 0, "Qe5 Qe7", 140,
         "Allows 1... Qxc3 2. bxc3, which leaves doubled pawns to attack."},
        {INITIAL_FEN, "g4 d5 h3", -150, "e4 e5", 30, "Allows 1... d5, which leaves Black better."},
        // What the marked move took counts.
        {"r3k3/7p/1N6/8/8/2q5/7P/3Q2K1 w", "Nxa8 Qc5 Kg2 Qc6 Kg3 Qxa8 h3", 200, "Qd7 Kf8 h3 h6",
         500, "Allows 1... Qc5+, which leaves White better."},
        // The rook goes with check, and the better line loses a knight.
        {"4k3/6qp/8/2p5/8/1N6/3PP3/R3K3 w", "Nxc5 Qxa1 Kf2 Qd4 e3 Qxc5 d3", -1000,
         "Ra4 c4 Rb4 cxb3 d3", -400, "Loses a rook for a pawn (1... Qxa1+)."},
        {"6k1/5ppp/8/8/8/8/8/R3K3 b", "Kh8 Ra7", mated_in(9), "h6", -500,
         "Allows mate in 5 (2. Ra7)."},
        {"4k3/5p2/8/4p3/8/3R1N2/8/7K w", "Kg1 e4 Re3 f5", 300, "Rd5 f6", 900,
         "Allows 1... e4, which attacks the rook on d3 and the knight on f3."},
        // The bishop was taken, though with the wrong piece.
        {"4k3/4q3/5n2/5Q2/4B3/8/8/4K3 b", "Nxe4 Qc8 Kf7 Qc4 Kg7 Qxe4 Kf8", -100,
         "Qxe4 Qxe4 Nxe4 Ke2", 300, "Allows 2. Qc8+, which leaves White better."},
    };
    check_reasons(cases, COUNT_OF(cases));
}

// `threat` is what the opponent would play next, if the mover passed after the first reply.
static Reason reason_with_threat(const Case *error, const char *threat, Score score, bool stood) {
    Turn turns[2];
    const Review review = review_of(error, turns);
    const Move reply = first_move(&turns[1].best);
    const Position replied = position_after(&turns[1].position, reply);
    turns[0].reply_threat =
        (Threat){1, variation_of(position_after(&replied, NO_MOVE), threat, score)};
    if (stood)
        turns[0].standing_threat = turns[1].best;
    return reason_for(&review, 0);
}

static void without_a_tactic_the_reason_is_what_the_reply_threatens(void **state) {
    (void)state;
    const Case error = {"rnbqkbnr/pppp1ppp/8/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR b", "a6 Qh5 Qe7", -200,
                        "Nf6 d3", 0};
    const struct {
        const char *threat;
        Score score;
        bool stood;
        ErrorKind kind;
        const char *text;
    } cases[] = {
        {"Qxf7", mate_in(1), true, ALLOWED_STRONG_REPLY,
         "Allows 2. Qh5, which threatens mate in 1 (3. Qxf7#)."},
        {"Qxe5 Qe7 Qg3", 300, false, ALLOWED_STRONG_REPLY,
         "Allows 2. Qh5, which threatens to win a pawn (3. Qxe5+)."},
        {"Qxe5 Qe7 Qg3", 300, true, IGNORED_THREAT,
         "Does not stop 2. Qh5, which threatens to win a pawn (3. Qxe5+)."},
        {"Nf3 Qe7", 300, false, ALLOWED_STRONG_REPLY, "Allows 2. Qh5, which prepares 3. Nf3."},
        {"Nf3 Qe7", 210, true, IGNORED_THREAT, "Does not stop the threat of 2. Qh5."},
        {"Nf3 Qe7", 210, false, UNEXPLAINED, "Allows 2. Qh5, which leaves White better."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Reason reason =
            reason_with_threat(&error, cases[i].threat, cases[i].score, cases[i].stood);
        assert_string_equal(reason.text, cases[i].text);
        assert_int_equal(reason.kind, cases[i].kind);
    }
}

static void move_is_not_said_to_attack_what_was_attacked_before_it(void **state) {
    (void)state;
    const Case error = {"4k3/8/3p4/8/4n3/5P2/8/4K3 b", "d5 Kd1 Nf6", -200, "Nc5 Ke2", 0};
    assert_string_equal(
        reason_with_threat(&error, "fxe4 dxe4", 400, false).text,
        "Allows 2. Kd1, which threatens to win a knight for a pawn (3. fxe4 dxe4).");
}

static void own_choice_loses_nothing_whatever_the_next_search_says(void **state) {
    (void)state;
    Turn turns[2];
    const Review review = review_of(&(Case){INITIAL_FEN, "e4 e5", -900, "e4", 30}, turns);
    const Tally tally = tally_of(&review, WHITE);
    assert_int_equal(turn_mark(turns), UNMARKED);
    assert_int_equal(lround(tally_accuracy(&tally)), 100);
    assert_int_equal(tally.centipawns_lost, 0);
}

static void loss_is_counted_up_to_ten_pawns(void **state) {
    (void)state;
    Turn turns[2];
    const Review review = review_of(&(Case){INITIAL_FEN, "g4 e5", -2500, "e4", 30}, turns);
    const Tally tally = tally_of(&review, WHITE);
    assert_int_equal(lround(tally_average_loss(&tally)), 1030);
    assert_int_equal(lround(tally_accuracy(&tally)), 9);
    assert_int_equal(tally.marks[BLUNDER], 1);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mark_follows_the_chance_that_is_lost),
        cmocka_unit_test(reason_names_the_tactic_or_the_result),
        cmocka_unit_test(reason_says_what_the_lines_prove_and_no_more),
        cmocka_unit_test(without_a_tactic_the_reason_is_what_the_reply_threatens),
        cmocka_unit_test(move_is_not_said_to_attack_what_was_attacked_before_it),
        cmocka_unit_test(own_choice_loses_nothing_whatever_the_next_search_says),
        cmocka_unit_test(loss_is_counted_up_to_ten_pawns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
