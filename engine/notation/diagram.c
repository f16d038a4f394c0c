#include "engine/notation/diagram.h"

#include <string.h>

Diagram diagram_of(const Position *position) {
    static const char BORDER[] = "  +-----------------+", EMPTY_RANK[] = "  | . . . . . . . . |",
                      FILES[] = "    a b c d e f g h";
    Diagram diagram = {0};
    memcpy(diagram.lines[0], BORDER, sizeof BORDER);
    for (Rank rank = RANK_1; rank < RANK_COUNT; rank++) {
        char *line = memcpy(diagram.lines[RANK_COUNT - rank], EMPTY_RANK, sizeof EMPTY_RANK);
        line[0] = (char)('1' + rank);
        for (File file = FILE_A; file < FILE_COUNT; file++)
            if (piece_on(position, make_square(file, rank)) != NO_PIECE)
                line[4 + 2 * file] = piece_letter(piece_on(position, make_square(file, rank)));
    }
    memcpy(diagram.lines[RANK_COUNT + 1], BORDER, sizeof BORDER);
    memcpy(diagram.lines[RANK_COUNT + 2], FILES, sizeof FILES);
    return diagram;
}
