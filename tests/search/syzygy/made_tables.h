// Table files made up for tests, in which each side to move has one value everywhere. They stand in
// for endings whose real tables are too large to have at hand.
#pragma once

#include "search/syzygy/tablebases.h"
#include "tests/support/support.h"

#include <string.h>

typedef struct {
    uint8_t bytes[256];
    size_t size;
} MadeFile;

static inline Material material_named(const char *name) {
    Material material = 0;
    assert_true(material_from_name(text_of(name), &material));
    return material;
}

// Pawns, then pieces without a twin, then the rest.
static inline Arrangement plain_arrangement(Material material) {
    Arrangement arrangement = {.leading_digit = 0, .other_pawns_digit = 1};
    int placed = 0;
    for (int round = 0; round < 3; round++) {
        for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
            const int count = material_count(material, piece);
            if (round == (type_of(piece) == PAWN ? 0 : count == 1 ? 1 : 2))
                for (int i = 0; i < count; i++)
                    arrangement.pieces[placed++] = piece;
        }
    }
    return arrangement;
}

static inline void put_byte(MadeFile *file, int byte) {
    file->bytes[file->size++] = (uint8_t)byte;
}

// All of the file before the headers of its arrays.
static inline MadeFile begin_file(Material material, FileKind kind) {
    const int pawn_sides = material_sides_with_pawns(material),
              piece_count = material_piece_count(material);
    const Arrangement arrangement = plain_arrangement(material);
    MadeFile file = kind == WDL_FILE ? (MadeFile){{0x71, 0xE8, 0x23, 0x5D}, 4}
                                     : (MadeFile){{0xD7, 0x66, 0x0C, 0xA5}, 4};
    put_byte(&file, piece_count << 4 | (pawn_sides > 0) << 1 | !material_is_symmetric(material));
    for (int pawn_file = 0; pawn_file < (pawn_sides ? 4 : 1); pawn_file++) {
        put_byte(&file, 0x00);
        if (pawn_sides == 2)
            put_byte(&file, 0x11);
        for (int i = 0; i < piece_count; i++)
            put_byte(&file, 0x11 * (1 + type_of(arrangement.pieces[i]) +
                                    8 * color_of(arrangement.pieces[i])));
    }
    file.size += file.size % 2;
    return file;
}

static inline MadeFile end_file(MadeFile file) {
    file.size = (file.size + 63) / 64 * 64 + 16;
    return file;
}

static inline MadeFile made_wdl(const char *name, Wdl white_to_move, Wdl black_to_move) {
    const Material material = material_named(name);
    const int files = material_sides_with_pawns(material) ? 4 : 1;
    const int sides = material_is_symmetric(material) ? 1 : 2;
    MadeFile file = begin_file(material, WDL_FILE);
    for (int section = 0; section < files * sides; section++) {
        put_byte(&file, 0x80);
        put_byte(&file, (section % sides == WHITE ? white_to_move : black_to_move) - WDL_LOSS);
    }
    return end_file(file);
}

static inline void save_file(const Path *folder, const char *name, MadeFile file) {
    assert_ok(file_replace(path_join(folder->text, name).text, file.bytes, file.size));
}

typedef struct {
    int count;
    char last[600];
} Faults;

static inline void note_fault(void *context, const char *message) {
    Faults *faults = context;
    faults->count++;
    snprintf(faults->last, sizeof faults->last, "%s", message);
}

static inline Tablebases *open_tables(const char *folders, Faults *faults) {
    Tablebases *tablebases = NULL;
    assert_ok(
        tablebases_open(folders, (FaultListener){faults ? note_fault : NULL, faults}, &tablebases));
    return tablebases;
}
