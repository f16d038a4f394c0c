#include "search/syzygy/material.h"

int material_piece_count(Material material) {
    int piece_count = 0;
    for (Piece piece = 0; piece < PIECE_COUNT; piece++)
        piece_count += material_count(material, piece);
    return piece_count;
}

Material material_of(const Position *position) {
    Material material = 0;
    for (Bitboard piece_count = occupied_squares(position); piece_count;)
        material += material_of_piece(piece_on(position, pop_square(&piece_count)));
    return material;
}

bool material_from_name(Text name, Material *material) {
    if (name.length > MAX_TABLE_PIECES + 1)
        return false;
    *material = 0;
    Color owner = WHITE;
    for (size_t i = 0; i < name.length; i++) {
        const Piece piece = piece_from_letter(name.start[i]);
        if (piece != NO_PIECE)
            *material += material_of_piece(make_piece(owner, type_of(piece)));
        else if (to_lower(name.start[i]) == 'v' && owner == WHITE)
            owner = BLACK;
        else
            return false;
    }
    return material_count(*material, make_piece(WHITE, KING)) == 1 &&
           material_count(*material, make_piece(BLACK, KING)) == 1 &&
           material_piece_count(*material) > 2;
}
