// Which pieces are on the board. There is one table for each material, named like KRPvKR, and it
// also serves the same material with the colours swapped.
#pragma once

#include "engine/base/text.h"
#include "engine/position.h"

enum { MAX_TABLE_PIECES = 7 };

// A count of four bits for each piece, with White's in the lower half. Adding two joins their
// pieces.
typedef uint64_t Material;

static inline Material material_of_piece(Piece piece) {
    return (Material)1 << (32 * color_of(piece) + 4 * type_of(piece));
}

static inline int material_count(Material material, Piece piece) {
    return (int)(material / material_of_piece(piece) & 15);
}

static inline Material material_swapped(Material material) {
    return material << 32 | material >> 32;
}

static inline bool material_is_symmetric(Material material) {
    return material == material_swapped(material);
}

// The same for a material and for its swapped twin.
static inline Material material_key(Material material) {
    return material > material_swapped(material) ? material : material_swapped(material);
}

static inline int material_sides_with_pawns(Material material) {
    return (material_count(material, make_piece(WHITE, PAWN)) > 0) +
           (material_count(material, make_piece(BLACK, PAWN)) > 0);
}

int material_piece_count(Material material);

// The position must have no more than MAX_TABLE_PIECES.
Material material_of(const Position *position);

// Reads a table's name, in either case. False unless it has two kings and three to seven pieces.
bool material_from_name(Text name, Material *material);
