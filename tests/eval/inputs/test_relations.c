#include "engine/threats.h"
#include "eval/inputs/relations.h"
#include "tests/support/assert_in.h"
#include "tests/support/random_positions.h"

// The numbers are part of the network's format, so they are spelled out here.
#define TARGET(type, attacker, more, guard) ((((type)*7 + (attacker)) * 2 + (more)) * 4 + (guard))
#define SCREEN(type, is_own) (280 + (type)*2 + (is_own))
#define PASSER(rank, passage) (292 + ((rank)-2) * 4 + (passage))
#define RACE(rank, own, other) (316 + (((rank)-3) * 5 + (own)-1) * 6 + (other)-1)
#define MAJOR_CHECKS(rook, queen, flights) (466 + ((rook)*3 + (queen)) * 4 + (flights))
#define MINOR_CHECKS(knight, bishop, weak) (502 + ((knight)*3 + (bishop)) * 4 + (weak))
#define ARMY(queens, rooks, knights, bishops, pawns)                                               \
    (538 + ((((queens)*3 + (rooks)) * 3 + (knights)) * 4 + (bishops)) * 5 + ((pawns) + 1) / 2)
#define IMBALANCE(queens, rooks, minors, pawns)                                                    \
    (897 + (((queens)*5 + (rooks)) * 5 + (minors)) * 7 + (pawns))
#define PAWN_FRONT(breadth, unopposed, pawns) (1160 + ((breadth)*4 + (unopposed)) * 6 + (pawns)-1)
#define PASSER_TEAM(rank, count, are_joined, non_pawns)                                            \
    (1352 + ((((rank)-2) * 3 + (count)-1) * 2 + (are_joined)) * 4 + (non_pawns))
#define KING_ERRAND(own, other, non_pawns) (1496 + ((own)*6 + (other)) * 3 + (non_pawns))

enum { NOT_YET = 6 };

static Relations relations_of(const Position *position) {
    AttackMap map;
    Relations relations;
    map_attacks(position, &map);
    list_relations(position, &map, &relations);
    return relations;
}

static int count_between(const Position *position, Color color, int first_kind, int end_kind) {
    const Relations relations = relations_of(position);
    int count = 0;
    for (int i = 0; i < relations.count; i++)
        count += relations.list[i] % 2 == color && relations.list[i] / 2 >= first_kind &&
                 relations.list[i] / 2 < end_kind;
    return count;
}

static void each_family_says_what_is_on_the_board(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        int kind; // about a white piece
    } CASES[] = {
        {"7k/8/8/2p5/3N4/8/8/K7 w", TARGET(KNIGHT, PAWN, 0, UNGUARDED)},
        {"3r3k/8/5b2/8/3N4/8/8/1K1R4 w", TARGET(KNIGHT, BISHOP, 1, GUARDED_ONCE)},
        {"3r3k/8/8/8/3N4/8/5B2/K2R4 w", TARGET(KNIGHT, ROOK, 0, GUARDED_TWICE)},
        {"8/8/8/3k4/3P4/4P3/8/K7 w", TARGET(PAWN, KING, 0, GUARDED_BY_PAWN)},
        {"7k/2p5/8/8/3R4/8/8/K7 w", TARGET(ROOK, NOT_YET, 0, UNGUARDED)},
        {"1n4k1/8/8/8/3Q4/8/8/K7 w", TARGET(QUEEN, NOT_YET, 0, UNGUARDED)},
        {"4r2k/8/8/8/8/4B3/8/4K3 w", SCREEN(BISHOP, 1)},
        {"4k3/8/8/8/8/4N3/8/K3R3 w", SCREEN(KNIGHT, 0)},
        {"7k/8/8/1P6/8/8/8/K7 w", PASSER(5, WAY_FREE)},
        {"7k/8/8/2pP4/8/8/8/K7 w", PASSER(5, WAY_FREE)},
        {"7k/8/3P4/8/8/8/3p4/1K6 w", PASSER(6, WAY_FREE)},
        {"7k/8/7r/1P6/8/8/5B2/K7 w", PASSER(5, WAY_CONTESTED)},
        {"7k/8/7r/1P6/8/8/8/K7 w", PASSER(5, WAY_CONTROLLED)},
        {"1n5k/1P6/8/8/8/8/8/K7 w", PASSER(7, WAY_BLOCKED)},
        {"4k3/8/8/1P6/1K6/8/8/8 w", RACE(5, 2, 3)},
        {"7k/8/8/8/8/8/P7/7K w", RACE(3, 5, 6)},
        {"r6k/8/8/8/8/8/5PPP/6K1 w", MAJOR_CHECKS(SAFE_CHECK, NO_CHECK, 2)},
        {"q5k1/8/8/8/8/8/1B3PPP/6K1 b", MAJOR_CHECKS(NO_CHECK, COSTLY_CHECK, 2)},
        {"7k/8/8/8/3n4/8/5PPP/6K1 w", MINOR_CHECKS(SAFE_CHECK, NO_CHECK, 0)},
        {"1b5k/8/8/8/8/8/5PPP/6K1 w", MINOR_CHECKS(NO_CHECK, COSTLY_CHECK, 1)},
        {INITIAL_FEN, ARMY(1, 2, 2, BISHOP_PAIR, 8)},
        {"2b4k/8/8/8/8/8/5PPP/2B3K1 w", ARMY(0, 0, 0, OPPOSITE_BISHOP, 3)},
        {"1b5k/8/8/8/8/8/6PP/R1B3K1 w", ARMY(0, 1, 0, OTHER_BISHOP, 2)},
        {"1n5k/6pp/8/8/8/8/7P/R5K1 w", IMBALANCE(0, 1, -1, -1)},
        {"rr5k/8/8/8/8/8/8/2Q3K1 w", IMBALANCE(1, -2, 0, 0)},
        {"7k/1p4p1/8/8/8/8/4PPP1/6K1 w", PAWN_FRONT(5, 2, 3)},
        {"6nk/8/2P5/1P6/8/8/8/K7 w", PASSER_TEAM(6, 2, 1, 1)},
        {"7k/8/3P4/1P6/8/8/8/K7 w", PASSER_TEAM(6, 2, 0, 0)},
        {"6rk/8/2p5/3p4/3K4/8/8/8 w", KING_ERRAND(0, 2, 1)},
        {"7k/8/8/8/8/8/P7/7K w", KING_ERRAND(5, 0, 0)},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_in(&position,
                  count_between(&position, WHITE, CASES[i].kind, CASES[i].kind + 1) == 1);
    }
}

static void what_only_looks_like_a_relation_is_none(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        int first_kind, end_kind;
    } CASES[] = {
        {"7k/2p5/8/8/1P1R4/8/8/K7 w", FIRST_TARGET, FIRST_SCREEN},  // the pawn would be taken
        {"1n4k1/8/8/3P4/3Q4/8/8/K7 w", FIRST_TARGET, FIRST_SCREEN}, // and so would the knight
        {"4r2k/8/8/8/4P3/4B3/8/4K3 w", FIRST_SCREEN, FIRST_PASSER},
        {"7k/2p5/8/1P6/8/8/8/K7 w", FIRST_PASSER, FIRST_MAJOR_CHECKS},
        {"7k/1p6/8/8/8/8/1P6/K7 w", FIRST_PASSER, FIRST_MAJOR_CHECKS},
        {"7k/2p5/8/8/8/8/1P6/K7 w", FIRST_PASSER, FIRST_MAJOR_CHECKS},
        {"1n5k/8/8/8/8/8/8/KB6 w", FIRST_IMBALANCE, FIRST_KING_ERRAND},
        {"r6k/8/8/8/8/8/8/KB6 w", FIRST_IMBALANCE, FIRST_PAWN_FRONT}, // it is Black's
        {INITIAL_FEN, FIRST_PASSER_TEAM, RELATION_KINDS},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_in(&position,
                  count_between(&position, WHITE, CASES[i].first_kind, CASES[i].end_kind) == 0);
    }
}

static void the_map_agrees_with_the_attackers_of_each_square(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        const Position position = random_any_start(&random);
        AttackMap map;
        map_attacks(&position, &map);
        for (int place = 0; place < COLOR_COUNT * SQUARE_COUNT; place++) {
            const Color color = place / SQUARE_COUNT;
            const Square square = place % SQUARE_COUNT;
            const Bitboard attackers =
                attackers_of(&position, square, occupied_squares(&position)) &
                position.by_color[color];
            assert_in(&position, contains(map.once[color], square) == (attackers != 0));
            assert_in(&position, contains(map.twice[color], square) == has_several(attackers));
            for (PieceType type = PAWN; type <= KING; type++)
                assert_in(&position, contains(attacked_by(&map, color, type), square) ==
                                         ((attackers & position.by_type[type]) != 0));
        }
        // The search takes one for the other.
        assert_in(&position, in_check(&position) || map.once[opponent(position.side)] ==
                                                        threatened_squares(&position));
    }
}

static void every_board_stays_within_the_limits(void **state) {
    (void)state;
    assert_int_equal(RELATION_KINDS, 1604);
    Random random = {2};
    for (int i = 0; i < 20000; i++) {
        const Position position = random_any_start(&random);
        const Relations relations = relations_of(&position);
        const bool is_crowded = count_squares(occupied_squares(&position)) > MOST_RELATED_PIECES;
        assert_in(&position,
                  relations.count <= MAX_RELATIONS && is_crowded == (relations.count == 0));
        for (int index = 0; index < relations.count; index++)
            assert_in(&position, relations.list[index] < RELATION_COUNT);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_family_says_what_is_on_the_board),
        cmocka_unit_test(what_only_looks_like_a_relation_is_none),
        cmocka_unit_test(the_map_agrees_with_the_attackers_of_each_square),
        cmocka_unit_test(every_board_stays_within_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
