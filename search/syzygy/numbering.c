#include "search/syzygy/numbering.h"

#include "engine/base/arithmetic.h"

#include <string.h>

#define LONG_DIAGONAL UINT64_C(0x8040201008040201)  // a1 to h8
#define BELOW_DIAGONAL UINT64_C(0x0080C0E0F0F8FCFE) // the side of it that has h1
#define CORNER UINT64_C(0x0F0F0F0F)                 // a1 to d4

enum { PAWN_SQUARES = 48, KING_PAIRS = 462 };

// A mirrored trio is of one of four sorts, by how many of its first pieces stand on the long
// diagonal. The corner has 4 squares on the diagonal and 6 below it; the board has 8 and 28.
enum {
    TRIOS_WITH_NONE_ON = 6 * 63 * 62,
    TRIOS_WITH_ONE_ON = 4 * 28 * 62,
    TRIOS_WITH_TWO_ON = 4 * 7 * 28,
    TRIOS_WITH_ALL_ON = 4 * 7 * 6,
    TRIOS = TRIOS_WITH_NONE_ON + TRIOS_WITH_ONE_ON + TRIOS_WITH_TWO_ON + TRIOS_WITH_ALL_ON,
};

// How many of `squares` come before `square`: its number, if it is one of them.
static int place_among(Bitboard squares, Square square) {
    return count_squares(squares & (square_bit(square) - 1));
}

static uint64_t choose(int n, int k) {
    uint64_t ways = k > 0 ? (uint64_t)n : 1;
    for (int i = 1; i < k; i++)
        ways = ways * (uint64_t)(n - i) / (uint64_t)(i + 1);
    return ways;
}

// Numbers the subsets of `available` that have one size, from 0 and without gaps: the k-th member
// adds the count of the sets of k that lie wholly before it.
static uint64_t subset_number(Bitboard subset, Bitboard available) {
    uint64_t number = 0;
    for (int k = 1; subset; k++)
        number += choose(place_among(available, pop_square(&subset)), k);
    return number;
}

static File distance_from_edge(Square square) {
    return min_int(file_of(square), FILE_H - file_of(square));
}

// From 47 down to 0 in the order a2, h2, a3, h3 ... h7, b2, g2 ... e7. The first pawn is the one
// with most precedence, so that is also the number of squares left for its fellows.
static int precedence(Square pawn) {
    const int pair = 6 * distance_from_edge(pawn) + rank_of(pawn) - RANK_2;
    return PAWN_SQUARES - 1 - 2 * pair - (file_of(pawn) > FILE_D);
}

static Square first_pawn(Bitboard pawns) {
    Square first = pop_square(&pawns);
    while (pawns) {
        const Square pawn = pop_square(&pawns);
        first = precedence(pawn) > precedence(first) ? pawn : first;
    }
    return first;
}

File numbering_pawn_file(Bitboard leading_pawns) {
    return distance_from_edge(first_pawn(leading_pawns));
}

// The ways to place `count` pawns so that the first is on `file` and short of `rank`.
static uint64_t pawn_sets_before(File file, Rank rank, int count) {
    uint64_t sets = 0;
    for (Rank earlier = RANK_2; earlier < rank; earlier++)
        sets += choose(precedence(make_square(file, earlier)), count - 1);
    return sets;
}

static uint64_t leading_pawns_number(Bitboard pawns) {
    const Square first = first_pawn(pawns);
    Bitboard precedences = 0;
    for (Bitboard fellows = pawns ^ square_bit(first); fellows;)
        precedences |= square_bit(precedence(pop_square(&fellows)));
    return pawn_sets_before(file_of(first), rank_of(first), count_squares(pawns)) +
           subset_number(precedences, ALL_SQUARES);
}

static uint64_t trio_number(Square a, Square b, Square c) {
    const Bitboard free_for_b = ~square_bit(a), free_for_c = free_for_b & ~square_bit(b);
    if (!contains(LONG_DIAGONAL, a))
        return (place_among(CORNER & BELOW_DIAGONAL, a) * 63 + place_among(free_for_b, b)) * 62 +
               place_among(free_for_c, c);
    if (!contains(LONG_DIAGONAL, b))
        return TRIOS_WITH_NONE_ON + (rank_of(a) * 28 + place_among(BELOW_DIAGONAL, b)) * 62 +
               place_among(free_for_c, c);
    const int pair = rank_of(a) * 7 + place_among(LONG_DIAGONAL & free_for_b, b);
    if (!contains(LONG_DIAGONAL, c))
        return TRIOS_WITH_NONE_ON + TRIOS_WITH_ONE_ON + pair * 28 + place_among(BELOW_DIAGONAL, c);
    return TRIOS - TRIOS_WITH_ALL_ON + pair * 6 + place_among(LONG_DIAGONAL & free_for_c, c);
}

// Counts the legal pairs that come before this one. They are of three sorts, as trios are.
static uint64_t kings_number(Square a, Square b) {
    static const struct {
        Bitboard first, second;
    } SORTS[] = {{CORNER & BELOW_DIAGONAL, ALL_SQUARES},
                 {CORNER & LONG_DIAGONAL, BELOW_DIAGONAL},
                 {CORNER & LONG_DIAGONAL, LONG_DIAGONAL}};
    uint64_t number = 0;
    for (int sort = 0; sort < COUNT_OF(SORTS); sort++) {
        for (Bitboard kings = SORTS[sort].first; kings;) {
            const Square king = pop_square(&kings);
            const Bitboard apart = SORTS[sort].second & ~king_attacks(king) & ~square_bit(king);
            if (king == a && contains(apart, b))
                return number + place_among(apart, b);
            number += count_squares(apart);
        }
    }
    return number;
}

typedef struct {
    int flips;      // FLIP_FILES, FLIP_RANKS, both or neither
    bool transpose; // after that, in the long diagonal
} Mirror;

static Square mirrored(Mirror mirror, Square square) {
    square ^= mirror.flips;
    return mirror.transpose ? make_square(rank_of(square), file_of(square)) : square;
}

// Brings the first pawn to the queen's side. Without pawns it brings the first piece to the corner,
// and the first leader that is off the long diagonal below it.
static Mirror standard_mirror(const Numbering *numbering, const PieceSets *sets) {
    const Group *leaders = &numbering->groups[0];
    const Bitboard firsts = sets->of[numbering->pieces[0]];
    if (leaders->kind == LEADING_PAWNS)
        return (Mirror){file_of(first_pawn(firsts)) > FILE_D ? FLIP_FILES : 0};
    const Square first = first_square(firsts);
    const int flips =
        (file_of(first) > FILE_D ? FLIP_FILES : 0) | (rank_of(first) > RANK_4 ? FLIP_RANKS : 0);
    for (int i = 0; i < leaders->count; i++) {
        const Square square = first_square(sets->of[numbering->pieces[i]]) ^ flips;
        if (!contains(LONG_DIAGONAL, square))
            return (Mirror){flips, !contains(BELOW_DIAGONAL, square)};
    }
    return (Mirror){flips};
}

// `squares` lists the group's pieces, and `set` holds the same squares.
static uint64_t group_number(GroupKind kind, const Square *squares, Bitboard set, Bitboard vacant) {
    switch (kind) {
    case LEADING_PAWNS:
        return leading_pawns_number(set);
    case LEADING_TRIO:
        return trio_number(squares[0], squares[1], squares[2]);
    case LEADING_KINGS:
        return kings_number(squares[0], squares[1]);
    case OTHER_PAWNS:
        return subset_number(set, vacant & ~BACK_RANKS);
    default:
        return subset_number(set, vacant);
    }
}

uint64_t numbering_index(const Numbering *numbering, PieceSets sets) {
    const Mirror mirror = standard_mirror(numbering, &sets);
    const Piece *piece = numbering->pieces;
    Bitboard vacant = ALL_SQUARES;
    uint64_t index = 0;
    for (int g = 0; g < numbering->group_count; g++) {
        const Group *group = &numbering->groups[g];
        Square squares[MAX_TABLE_PIECES] = {0};
        Bitboard set = 0;
        for (int i = 0; i < group->count; i++) {
            squares[i] = mirrored(mirror, pop_square(&sets.of[*piece++]));
            set |= square_bit(squares[i]);
        }
        index += group->weight * group_number(group->kind, squares, set, vacant);
        vacant &= ~set;
    }
    return index;
}

static Group leading_group(Material material, Piece first) {
    if (material_sides_with_pawns(material) > 0)
        return (Group){LEADING_PAWNS, material_count(material, first)};
    int without_twin = 0;
    for (Piece piece = 0; piece < PIECE_COUNT; piece++)
        without_twin += material_count(material, piece) == 1;
    return without_twin >= 3 ? (Group){LEADING_TRIO, 3} : (Group){LEADING_KINGS, 2};
}

static bool belongs_in(const Group *group, const Piece *listed, int i, Material material) {
    if (group->kind == LEADING_TRIO || group->kind == LEADING_KINGS)
        return material_count(material, listed[i]) == 1;
    return listed[i] == listed[0] && (type_of(listed[i]) == PAWN) == (group->kind != NON_PAWNS);
}

static bool form_groups(Material material, Numbering *numbering) {
    const int piece_count = material_piece_count(material);
    Material listed = 0;
    for (int placed = 0; placed < piece_count;) {
        const Piece *first = numbering->pieces + placed;
        const bool other_pawns =
            numbering->group_count == 1 && material_sides_with_pawns(material) == 2;
        const Group group = placed == 0 ? leading_group(material, first[0])
                                        : (Group){other_pawns ? OTHER_PAWNS : NON_PAWNS,
                                                  material_count(material, first[0])};
        if (group.count == 0 || placed + group.count > piece_count)
            return false;
        for (int i = 0; i < group.count; i++) {
            if (!belongs_in(&group, first, i, material))
                return false;
            listed += material_of_piece(first[i]);
        }
        numbering->groups[numbering->group_count++] = group;
        placed += group.count;
    }
    return listed == material;
}

// How many numbers the group can have.
static uint64_t group_range(const Numbering *numbering, int g, File pawn_file) {
    const Group *group = &numbering->groups[g];
    int placed = 0;
    for (int earlier = 0; earlier < g; earlier++)
        placed += numbering->groups[earlier].count;
    switch (group->kind) {
    case LEADING_PAWNS:
        return pawn_sets_before(pawn_file, RANK_8, group->count);
    case LEADING_TRIO:
        return TRIOS;
    case LEADING_KINGS:
        return KING_PAIRS;
    case OTHER_PAWNS:
        return choose(PAWN_SQUARES - placed, group->count);
    default:
        return choose(SQUARE_COUNT - placed, group->count);
    }
}

// The groups of non-pawn pieces take, in turn, the digits that the arrangement leaves over.
static bool weigh_groups(const Arrangement *arrangement, File pawn_file, Numbering *numbering) {
    const bool has_other_pawns = numbering->groups[1].kind == OTHER_PAWNS;
    int next_non_pawns = 1 + has_other_pawns;
    numbering->size = 1;
    for (int digit = 0; digit < numbering->group_count; digit++) {
        const int g = digit == arrangement->leading_digit ? 0
                      : has_other_pawns && digit == arrangement->other_pawns_digit
                          ? 1
                          : next_non_pawns++;
        if (g == numbering->group_count)
            return false;
        numbering->groups[g].weight = numbering->size;
        numbering->size *= group_range(numbering, g, pawn_file);
    }
    return true;
}

bool numbering_create(Material material, const Arrangement *arrangement, File pawn_file,
                      Numbering *numbering) {
    *numbering = (Numbering){0};
    memcpy(numbering->pieces, arrangement->pieces, sizeof numbering->pieces);
    return form_groups(material, numbering) && weigh_groups(arrangement, pawn_file, numbering);
}
