// The solver works backwards from promotion, on all 64 squares of the black king at once. A pawn
// never goes back, so each of its squares is solved from the one ahead. This takes a fraction of a
// millisecond, which is why no table is built in.
#include "engine/pawn_bitbase.h"

#include "engine/attacks.h"

// For one square of the pawn, by the side to move and the white king's square: the squares on which
// the black king loses.
typedef struct {
    Bitboard lost[COLOR_COUNT][SQUARE_COUNT];
} Slice;

// The other wing is the mirror image.
static Slice slices[FILE_E][RANK_COUNT];

// Where the black king loses with Black to move, if White attacks `guarded` and wins wherever the
// king steps to one of `doomed`.
static Bitboard without_escape(Bitboard guarded, Bitboard doomed) {
    return all_king_attacks(~guarded) & ~all_king_attacks(~guarded & ~doomed);
}

// A new queen or rook wins unless it is taken at once, and one of the two avoids stalemate.
static void solve_promotion(Slice *slice, Square promoted) {
    for (Square king = 0; king < SQUARE_COUNT; king++)
        slice->lost[BLACK][king] =
            contains(king_attacks(king), promoted) ? ALL_SQUARES : ~king_attacks(promoted);
}

static Bitboard won_by_pushing(const Slice *slice, Square king, Square pawn) {
    const Square ahead = pawn + NORTH, beyond = ahead + NORTH;
    if (king == ahead)
        return 0;
    Bitboard won = slice[1].lost[BLACK][king];
    if (rank_of(pawn) == RANK_2 && king != beyond)
        won |= slice[2].lost[BLACK][king] & ~square_bit(beyond);
    return won & ~square_bit(ahead);
}

// Returns whether it found a new win.
static bool extend_wins(Slice *slice, Square king, Square pawn) {
    const Bitboard guarded = king_attacks(king) | pawn_attacks(WHITE, pawn);
    Bitboard won = won_by_pushing(slice, king, pawn);
    for (Bitboard steps = king_attacks(king) & ~square_bit(pawn); steps;) {
        const Square to = pop_square(&steps);
        won |= slice->lost[BLACK][to] & ~king_attacks(to);
    }
    won &= ~square_bit(pawn);
    const bool is_new = won != slice->lost[WHITE][king];
    slice->lost[WHITE][king] = won;
    slice->lost[BLACK][king] = without_escape(guarded | square_bit(king), won);
    return is_new;
}

static void solve(Slice *slice, Square pawn) {
    for (bool grew = true; grew;) {
        grew = false;
        for (Square king = 0; king < SQUARE_COUNT; king++)
            grew |= king != pawn && extend_wins(slice, king, pawn);
    }
}

void pawn_bitbase_init(void) {
    for (File file = FILE_A; file < FILE_E; file++) {
        solve_promotion(&slices[file][RANK_8], make_square(file, RANK_8));
        for (Rank rank = RANK_7; rank >= RANK_2; rank--)
            solve(&slices[file][rank], make_square(file, rank));
    }
}

bool lone_pawn_wins(Square white_king, Square pawn, Square black_king, Color side_to_move) {
    const int flip = file_of(pawn) < FILE_E ? 0 : FLIP_FILES;
    const Slice *slice = &slices[file_of(pawn ^ flip)][rank_of(pawn)];
    return contains(slice->lost[side_to_move][white_king ^ flip], black_king ^ flip);
}
