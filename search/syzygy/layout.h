// Where everything is in a .rtbw or .rtbz file.
//
// A file has a section for each side to move that it stores and, with pawns, for each file of the
// first pawn. Each of its parts covers all the sections before the next part begins:
//
//     magic number and traits
//     arrangements of the pieces       see numbering.h
//     headers of the arrays         see packed.h
//     legends                       DTZ only
//     signposts
//     block lengths
//     blocks
//     checksum                      16 bytes, unchecked: that would mean reading the whole file
#pragma once

#include "search/syzygy/numbering.h"
#include "search/syzygy/packed.h"
#include "search/syzygy/wdl.h"

enum { MAX_SECTIONS = 8 };

// The flags of an array in a DTZ file.
enum {
    STORES_BLACK_TO_MOVE = 1,
    HAS_LEGENDS = 2,
    WINS_IN_PLIES = 4, // rather than in moves
    LOSSES_IN_PLIES = 8,
    WIDE_LEGENDS = 16,
};

// A DTZ array may hold places in a list of distances, one list for each result, instead of the
// distances themselves.
typedef struct {
    const uint8_t *distances;
    int count, width;
} Legend;

enum { WIN_LEGEND, LOSS_LEGEND, CURSED_WIN_LEGEND, BLESSED_LOSS_LEGEND, LEGEND_COUNT };

typedef struct {
    Numbering numbering;
    PackedArray values;
    Legend legends[LEGEND_COUNT];
} Section;

typedef struct {
    Material material; // with the colours as the file has them
    int sides;         // 1 in a DTZ file, and if the material is symmetric
    int section_count;
    Section sections[MAX_SECTIONS]; // by pawn file, then by side to move
} Layout;

// Succeeds only if the header suits the material and accounts for every byte. The layout points
// into `bytes`, and its arrays are not yet prepared. A failure does not name the file.
Status layout_of_file(const uint8_t *bytes, size_t size, FileKind kind, Material material,
                      Layout *layout);
