#include "eval/endings/rules.h"

static void find_camp(const Position *position, Color color, int flip, Camp *camp) {
    *camp = (Camp){.pawn = NO_SQUARE, .piece = NO_SQUARE};
    for (Bitboard rest = position->by_color[color]; rest;) {
        const Square square = pop_square(&rest);
        camp->by_type[type_of(piece_on(position, square))] |= square_bit(square ^ flip);
        camp->occupied |= square_bit(square ^ flip);
    }
    camp->king = first_square(camp->by_type[KING]);
    if (camp->by_type[PAWN])
        camp->pawn = last_square(camp->by_type[PAWN]);
    for (PieceType type = KNIGHT; type < KING; type++)
        for (Bitboard rest = camp->by_type[type]; rest;
             camp->non_pawn_material += piece_value(type))
            camp->piece = pop_square(&rest);
}

void find_ending(const Position *position, Color attacker, Ending *ending) {
    const Bitboard own = pieces(position, attacker, PAWN);
    const Bitboard pawns = own ? own : position->by_type[PAWN];
    const Square leader = !pawns ? 0 : attacker == WHITE ? last_square(pawns) : first_square(pawns);
    const int flip =
        (attacker == BLACK ? FLIP_RANKS : 0) | (file_of(leader) >= FILE_E ? FLIP_FILES : 0);
    find_camp(position, attacker, flip, &ending->white);
    find_camp(position, opponent(attacker), flip, &ending->black);
    ending->side = position->side == attacker ? WHITE : BLACK;
}
