#include "search/syzygy/stored.h"

#include <stdlib.h>

// A position as the file sees it.
typedef struct {
    PieceSets sets;
    Color side;
    const Section *section;
} View;

// If the file has the material the other way round, the colours are swapped and the board turned
// over. With symmetric material, that is how Black to move becomes White to move.
static View view_of(const Layout *layout, const Position *position) {
    const bool swap = material_is_symmetric(layout->material)
                          ? position->side == BLACK
                          : material_of(position) != layout->material;
    View view = {.side = swap ? opponent(position->side) : position->side};
    for (Bitboard rest = occupied_squares(position); rest;) {
        const Square square = pop_square(&rest);
        const Piece piece = piece_on(position, square);
        if (swap)
            view.sets.of[make_piece(opponent(color_of(piece)), type_of(piece))] |=
                square_bit(square ^ FLIP_RANKS);
        else
            view.sets.of[piece] |= square_bit(square);
    }
    const Piece leader = layout->sections[0].numbering.pieces[0];
    const File file = type_of(leader) == PAWN ? numbering_pawn_file(view.sets.of[leader]) : 0;
    view.section = &layout->sections[layout->sides == 2 ? 2 * file + view.side : file];
    return view;
}

static int value_of(const View *view) {
    return packed_value(&view->section->values,
                        numbering_index(&view->section->numbering, view->sets));
}

Wdl stored_wdl(const Layout *layout, const Position *position) {
    const View view = view_of(layout, position);
    const int value = value_of(&view);
    return value == NO_VALUE || value > WDL_WIN - WDL_LOSS ? WDL_UNKNOWN : WDL_LOSS + value;
}

bool stores_side_to_move(const Layout *layout, const Position *position) {
    const View view = view_of(layout, position);
    return material_is_symmetric(layout->material) ||
           view.side == (view.section->values.flags & STORES_BLACK_TO_MOVE ? BLACK : WHITE);
}

static int look_up_in_legend(const Section *section, Wdl wdl, int place) {
    const Legend *legend = &section->legends[wdl == WDL_WIN          ? WIN_LEGEND
                                             : wdl == WDL_LOSS       ? LOSS_LEGEND
                                             : wdl == WDL_CURSED_WIN ? CURSED_WIN_LEGEND
                                                                     : BLESSED_LOSS_LEGEND];
    return place < legend->count
               ? (int)bytes_read(legend->distances + place * legend->width, legend->width)
               : NO_VALUE;
}

Dtz stored_dtz(const Layout *layout, const Position *position, Wdl wdl) {
    const View view = view_of(layout, position);
    const int flags = view.section->values.flags;
    int value = value_of(&view);
    if (value != NO_VALUE && flags & HAS_LEGENDS)
        value = look_up_in_legend(view.section, wdl, value);
    if (value == NO_VALUE)
        return DTZ_UNKNOWN;
    const bool in_plies =
        (wdl == WDL_WIN && flags & WINS_IN_PLIES) || (wdl == WDL_LOSS && flags & LOSSES_IN_PLIES);
    const int plies = 1 + (in_plies ? value : 2 * value) + (abs(wdl) == WDL_WIN ? 0 : FIFTY_MOVES);
    return wdl > WDL_DRAW ? plies : -plies;
}
