#include "engine/base/random.h"
#include "engine/dead.h"
#include "engine/game.h"
#include "engine/movegen.h"
#include "engine/notation/setup.h"
#include "engine/play.h"
#include "tests/support/assert_in.h"

#include <string.h>

static void dead_positions_are_told_from_their_nearest_live_neighbours(void **state) {
    (void)state;
    static const struct {
        const char *dead, *live;
    } CASES[] = {
        {"4k3/8/8/8/8/8/8/4K3 w", "4k3/8/8/8/8/8/P7/4K3 w"},
        {"4k3/8/8/8/8/8/8/1N2K3 w", "4k3/8/8/8/8/8/8/1N2K1N1 w"},
        {"1n2k3/8/8/8/8/8/8/4K3 w", "1n2k3/8/8/8/8/8/8/1N2K3 w"},
        {"4k3/8/8/8/8/8/8/2B1K3 w", "1n2k3/8/8/8/8/8/8/2B1K3 w"},
        {"4kb2/8/8/8/8/8/8/2B1K3 w", "2b1k3/8/8/8/8/8/8/2B1K3 w"},
        {"4k3/8/8/8/8/8/1B6/B1B1K3 w", "4k3/8/8/8/8/8/B7/B1B1K3 w"},
        // A gap in the wall; a pawn that can move; a pawn that can capture.
        {"4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w", "4k3/8/8/1p2p3/1P2P3/8/8/4K3 w"},
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w"},
        {"4k3/8/p7/p1p1p1p1/P1P1P1P1/P7/8/4K3 w", "4k3/8/8/p1p1p1pp/P1P1P1PP/8/8/4K3 w"},
        // A king behind the wall; a knight that jumps it; en passant.
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 b", "K3k3/8/8/p1p1p1p1/P1P1P1P1/8/8/8 b"},
        {"k7/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", "k7/8/8/p1p1p1p1/P1P1P1P1/8/8/N3K3 w"},
        {"4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - -",
         "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Game dead = {position_of(CASES[i].dead)}, live = {position_of(CASES[i].live)};
        assert_in(&dead.position, game_outcome(&dead) == DEAD_POSITION);
        assert_in(&live.position, game_outcome(&live) == IN_PROGRESS);
    }
}

enum {
    KING_PLACEMENTS = COLOR_COUNT * SQUARE_COUNT * SQUARE_COUNT,
    SEEN_SLOTS = 2 * KING_PLACEMENTS
};

// Every position that can be reached, breadth first.
typedef struct {
    Key seen[SEEN_SLOTS];
    int count;
    Position queue[KING_PLACEMENTS];
} Reach;

static void reach_add(Reach *reach, const Position *position) {
    size_t slot = position->key % SEEN_SLOTS;
    while (reach->seen[slot] && reach->seen[slot] != position->key)
        slot = (slot + 1) % SEEN_SLOTS;
    if (reach->seen[slot])
        return;
    reach->seen[slot] = position->key;
    // Only the kings can move, if the pawns really are locked.
    assert_in(&reach->queue[0], reach->count < COUNT_OF(reach->queue));
    reach->queue[reach->count++] = *position;
}

static bool can_reach_mate(const Position *start) {
    static Reach reach;
    memset(reach.seen, 0, sizeof reach.seen);
    reach.count = 0;
    reach_add(&reach, start);
    for (int next = 0; next < reach.count; next++) {
        const Position *position = &reach.queue[next];
        MoveList legal;
        list_legal_moves(position, &legal);
        if (legal.count == 0 && in_check(position))
            return true;
        for (int i = 0; i < legal.count; i++) {
            Position after;
            position_play(position, legal.moves[i], &after);
            reach_add(&reach, &after);
        }
    }
    return false;
}

static void drop_anywhere(Random *random, Setup *setup, Piece piece, Bitboard allowed) {
    Square square = random_below(random, SQUARE_COUNT);
    while (setup->board[square] != NO_PIECE || !contains(allowed, square))
        square = random_below(random, SQUARE_COUNT);
    setup->board[square] = (uint8_t)piece;
}

static Setup random_kings(Random *random, Setup setup) {
    setup.side = random_below(random, COLOR_COUNT);
    drop_anywhere(random, &setup, make_piece(WHITE, KING), ALL_SQUARES);
    drop_anywhere(random, &setup, make_piece(BLACK, KING), ALL_SQUARES);
    return setup;
}

// Pairs of pawns head to head, sometimes with a stray pawn or a right to capture en passant.
static Setup random_wall(Random *random) {
    Setup setup = setup_empty();
    for (File file = FILE_A; file < FILE_COUNT; file++) {
        const Square square = make_square(file, RANK_3 + random_below(random, 3));
        if (random_below(random, 3) == 0)
            continue;
        setup.board[square] = (uint8_t)make_piece(WHITE, PAWN);
        setup.board[square + NORTH] = (uint8_t)make_piece(BLACK, PAWN);
    }
    if (random_below(random, 2))
        drop_anywhere(random, &setup, make_piece(random_below(random, 2), PAWN), ~BACK_RANKS);
    setup.en_passant = random_below(random, SQUARE_COUNT);
    return random_kings(random, setup);
}

static void no_series_of_moves_mates_behind_pawns_that_are_called_locked(void **state) {
    (void)state;
    Random random = {1};
    for (int found = 0; found < 400;) {
        const Setup setup = random_wall(&random);
        Game game = {0};
        if (!position_from_setup(&setup, &game.position).ok || game_outcome(&game) != DEAD_POSITION)
            continue;
        assert_in(&game.position, !can_reach_mate(&game.position));
        found++;
    }
}

// Too many positions can be reached to visit them all, but a capture leaves too little material
// again. So it is enough that no move ever mates.
static void no_move_mates_with_material_that_is_called_too_little(void **state) {
    (void)state;
    Random random = {2};
    for (int found = 0; found < 100000;) {
        Setup setup = random_kings(&random, setup_empty());
        for (int count = 1 + random_below(&random, 4); count > 0; count--)
            drop_anywhere(&random, &setup, make_piece(WHITE, KNIGHT) + random_below(&random, 4),
                          ALL_SQUARES);
        Position position, after;
        if (!position_from_setup(&setup, &position).ok || !position_is_dead(&position))
            continue;
        MoveList legal;
        list_legal_moves(&position, &legal);
        for (int i = 0; i < legal.count; i++) {
            position_play(&position, legal.moves[i], &after);
            assert_in(&after, position_is_dead(&after));
            assert_in(&after, !in_check(&after) || count_legal_moves(&after) > 0);
        }
        found++;
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dead_positions_are_told_from_their_nearest_live_neighbours),
        cmocka_unit_test(no_series_of_moves_mates_behind_pawns_that_are_called_locked),
        cmocka_unit_test(no_move_mates_with_material_that_is_called_too_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
