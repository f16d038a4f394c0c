#include "bench/review/asset.h"

#include "eval/inputs/relations.h"

enum { LATEST_PLY = 5, PLIES_TO_KEEP = 2 };

static Bitboard beside(Bitboard squares) {
    return step(squares & ~FILE_H_SQUARES, EAST) | step(squares & ~FILE_A_SQUARES, WEST);
}

static Bitboard in_front(Bitboard squares, Color color) {
    return step(squares & ~rank_squares(relative_rank(color, RANK_8)), forward(color));
}

static Bitboard squares_ahead(Bitboard squares, Color color) {
    Bitboard ahead = 0;
    while ((squares = in_front(squares, color)) != 0)
        ahead |= squares;
    return ahead;
}

// The squares that no pawn of the other side can ever attack.
static Bitboard beyond_pawns(const Position *position, Color color) {
    const Color them = opponent(color);
    return ~beside(squares_ahead(pieces(position, them, PAWN), them));
}

static Bitboard ranks_from(Rank rank, Color color) {
    return squares_ahead(rank_squares(relative_rank(color, rank - 1)), color);
}

static int is_pawn_ending(const Position *position, Color winner) {
    (void)winner;
    return occupied_squares(position) == (position->by_type[PAWN] | position->by_type[KING]);
}

static int count_far_passed_pawns(const Position *position, Color winner) {
    return count_squares(passed_pawns(position, winner) & ranks_from(RANK_6, winner));
}

static int count_passed_pawns(const Position *position, Color winner) {
    return count_squares(passed_pawns(position, winner));
}

static int measure_pawn_danger(const Position *position, Color winner) {
    return -count_far_passed_pawns(position, opponent(winner));
}

// A king may be safe without its cover once the queens are off.
static int measure_king_exposure(const Position *position, Color winner) {
    const Color loser = opponent(winner);
    const Bitboard king = pieces(position, loser, KING),
                   near = in_front(king | beside(king), loser);
    const Bitboard cover = pieces(position, loser, PAWN) & (near | in_front(near, loser));
    const bool is_on_a_wing = !(king & (file_squares(FILE_D) | file_squares(FILE_E)));
    return pieces(position, winner, QUEEN) && is_on_a_wing ? -count_squares(cover) : -FILE_COUNT;
}

static int count_rooks_on_seventh(const Position *position, Color winner) {
    return count_squares(pieces(position, winner, ROOK) &
                         rank_squares(relative_rank(winner, RANK_7)));
}

static int count_outposts(const Position *position, Color winner) {
    return count_squares(pieces(position, winner, KNIGHT) & ranks_from(RANK_5, winner) &
                         beyond_pawns(position, winner) &
                         all_pawn_attacks(winner, pieces(position, winner, PAWN)));
}

static int count_doubled_pawns(const Position *position, Color winner) {
    const Bitboard pawns = pieces(position, opponent(winner), PAWN);
    return count_squares(pawns & squares_ahead(pawns, winner));
}

static int has_no_queens(const Position *position, Color winner) {
    (void)winner;
    return !position->by_type[QUEEN];
}

static int has_bishop_pair(const Position *position, Color winner) {
    return has_several(pieces(position, winner, BISHOP)) &&
           !has_several(pieces(position, opponent(winner), BISHOP));
}

static int has_active_king(const Position *position, Color winner) {
    return !position->by_type[QUEEN] &&
           (pieces(position, winner, KING) & ranks_from(RANK_5, winner));
}

static const struct {
    int (*measure)(const Position *position, Color winner);
    const char *words;
    bool needs_still_king; // of the loser: the measure also changes when it walks
} ASSETS[] = {
    {is_pawn_ending, "leads to a pawn ending"},
    {count_far_passed_pawns, "brings a passed pawn close to queening"},
    {measure_pawn_danger, "removes a dangerous passed pawn"},
    {measure_king_exposure, "breaks up the pawns in front of the king", true},
    {count_passed_pawns, "makes a passed pawn"},
    {count_rooks_on_seventh, "brings a rook to the seventh rank"},
    {count_outposts, "brings a knight to an outpost"},
    {count_doubled_pawns, "leaves doubled pawns to attack"},
    {has_no_queens, "trades the queens"},
    {has_bishop_pair, "wins the bishop pair"},
    {has_active_king, "brings the king forward"},
};

static bool is_gained(int asset, const Sequence *line, int plies, Color winner) {
    const Position *start = &line->positions[0],
                   *now = &line->positions[min_int(plies, line->length)];
    const Color loser = opponent(winner);
    return ASSETS[asset].measure(now, winner) > ASSETS[asset].measure(start, winner) &&
           !(ASSETS[asset].needs_still_king &&
             king_square(start, loser) != king_square(now, loser));
}

Asset asset_of(const Sequence *line, const Sequence *other, Color winner) {
    for (int asset = 0; asset < COUNT_OF(ASSETS); asset++)
        for (int plies = 1; plies <= min_int(line->length - PLIES_TO_KEEP, LATEST_PLY); plies++) {
            bool is_kept = true;
            for (int later = plies; later <= plies + PLIES_TO_KEEP; later++)
                is_kept &= is_gained(asset, line, later, winner);
            if (is_kept && is_gained(asset, other, plies + PLIES_TO_KEEP, winner))
                break;
            if (is_kept)
                return (Asset){plies, ASSETS[asset].words};
        }
    return (Asset){0};
}
