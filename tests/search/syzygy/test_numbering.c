#include "tests/search/syzygy/made_tables.h"

#include <stdlib.h>

static const char *const MATERIALS[] = {
    "KRvK",    "KPvK",    "KNNvK",    "KPvKP",    "KBBvKN",   "KNNvKP",   "KPPvKP",   "KQQQvK",
    "KRRvKNN", "KPPvKPP", "KQRvKBNN", "KPPPPPvK", "KPPPvKPP", "KNNNNNvK", "KRBPvKQP", "KQRBvKRN"};

static Numbering numbering_of(Material material, File pawn_file) {
    const Arrangement arrangement = plain_arrangement(material);
    Numbering numbering;
    assert_true(numbering_create(material, &arrangement, pawn_file, &numbering));
    return numbering;
}

static bool kings_touch(const PieceSets *sets) {
    return king_attacks(first_square(sets->of[make_piece(WHITE, KING)])) &
           sets->of[make_piece(BLACK, KING)];
}

// Within `area`, so that a small one makes neighbours and mirror images common.
static PieceSets scatter(Random *random, Material material, Bitboard area) {
    for (;;) {
        PieceSets sets = {{0}};
        Bitboard vacant = area;
        for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
            while (count_squares(sets.of[piece]) < material_count(material, piece)) {
                const Bitboard bit = square_bit(random_below(random, SQUARE_COUNT)) & vacant &
                                     (type_of(piece) == PAWN ? ~BACK_RANKS : ALL_SQUARES);
                sets.of[piece] |= bit;
                vacant ^= bit;
            }
        }
        if (!kings_touch(&sets))
            return sets;
    }
}

// Bit 0 flips the files, bit 1 the ranks, and bit 2 transposes.
static PieceSets mirror_image(PieceSets sets, int mirror) {
    PieceSets image = {{0}};
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        while (sets.of[piece]) {
            const Square square = pop_square(&sets.of[piece]) ^ (mirror & 1 ? FLIP_FILES : 0) ^
                                  (mirror & 2 ? FLIP_RANKS : 0);
            image.of[piece] |=
                square_bit(mirror & 4 ? make_square(rank_of(square), file_of(square)) : square);
        }
    }
    return image;
}

typedef struct {
    uint64_t place; // the index and the pawn file together
    PieceSets sets;
} Sample;

static Sample sample_of(Material material, PieceSets sets) {
    const Piece leader = plain_arrangement(material).pieces[0];
    const File file = type_of(leader) == PAWN ? numbering_pawn_file(sets.of[leader]) : FILE_A;
    const Numbering numbering = numbering_of(material, file);
    const uint64_t index = numbering_index(&numbering, sets);
    assert_true(index < numbering.size);
    return (Sample){4 * index + file, sets};
}

static int by_place(const void *a, const void *b) {
    const uint64_t first = ((const Sample *)a)->place, second = ((const Sample *)b)->place;
    return (first > second) - (first < second);
}

static void only_mirror_images_share_an_index(void **state) {
    (void)state;
    static const Bitboard AREAS[] = {ALL_SQUARES, 0x00C3000000C30300, 0x0000241818240102};
    static Sample samples[6000];
    Random random = {1};
    for (int m = 0; m < COUNT_OF(MATERIALS); m++) {
        const Material material = material_named(MATERIALS[m]);
        const int mirrors = material_sides_with_pawns(material) ? 2 : 8;
        for (int i = 0; i < COUNT_OF(samples); i++)
            samples[i] = sample_of(material, scatter(&random, material, AREAS[i % 3]));
        qsort(samples, COUNT_OF(samples), sizeof *samples, by_place);
        for (int i = 1; i < COUNT_OF(samples); i++) {
            bool explained = samples[i].place != samples[i - 1].place;
            for (int mirror = 0; mirror < mirrors && !explained; mirror++) {
                const PieceSets image = mirror_image(samples[i].sets, mirror);
                explained = memcmp(&image, &samples[i - 1].sets, sizeof image) == 0;
            }
            assert_true(explained);
        }
    }
}

static void sizes_count_the_ways_to_place_the_groups(void **state) {
    (void)state;
    static const struct {
        const char *name;
        File pawn_file;
        uint64_t size;
    } CASES[] = {
        {"KRvK", FILE_A, 31332},
        {"KNNvK", FILE_A, 462 * (62 * 61 / 2)},
        {"KPvKP", FILE_C, 6 * 47 * 62 * 61},
        {"KPPvK", FILE_A, (47 + 45 + 43 + 41 + 39 + 37) * 62 * 61},
        {"KPPvKPP", FILE_D, (11 + 9 + 7 + 5 + 3 + 1) * (46 * 45 / 2) * 60 * 59},
        {"KQRBvKRN", FILE_A, UINT64_C(31332) * 61 * 60 * 59 * 58},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(numbering_of(material_named(CASES[i].name), CASES[i].pawn_file).size,
                         CASES[i].size);
}

static void an_arrangement_must_suit_its_material(void **state) {
    (void)state;
    static const struct {
        const char *name, *letters;
        int leading_digit, other_pawns_digit;
        bool suits;
    } CASES[] = {
        {"KRvKN", "nKkR", 1, 0, true},    {"KRvKN", "nKkR", 2, 0, false},
        {"KRvKN", "nKkQ", 0, 0, false},   {"KRvKN", "nKKR", 0, 0, false},
        {"KRRvK", "KRRk", 0, 0, false},   {"KPvK", "KPk", 0, 0, false},
        {"KPPvKP", "pPPkK", 3, 0, true},  {"KPPvKP", "pPPkK", 1, 1, false},
        {"KPPvKP", "pkPPK", 0, 1, false}, {"KNNvKP", "pNKNk", 0, 0, false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Arrangement arrangement = {{0}, CASES[i].leading_digit, CASES[i].other_pawns_digit};
        for (int piece = 0; CASES[i].letters[piece]; piece++)
            arrangement.pieces[piece] = piece_from_letter(CASES[i].letters[piece]);
        Numbering numbering;
        assert_int_equal(
            numbering_create(material_named(CASES[i].name), &arrangement, FILE_A, &numbering),
            CASES[i].suits);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_mirror_images_share_an_index),
        cmocka_unit_test(sizes_count_the_ways_to_place_the_groups),
        cmocka_unit_test(an_arrangement_must_suit_its_material),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
