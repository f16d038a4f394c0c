#include "bench/client/uci_game.h"

#include "engine/notation/setup.h"

static void extend(UciGame *told, const char *word) {
    told->command[told->length++] = ' ';
    memcpy(told->command + told->length, word, strlen(word) + 1);
    told->length += strlen(word);
}

bool is_ordinary_start(const Position *position) {
    return position->move_number == 1 && position->halfmove_clock == 0 &&
           position->key == start_position().key;
}

void uci_game_start(UciGame *told, const Position *start, Variant variant) {
    const bool is_named = variant == ORDINARY_CHESS && is_ordinary_start(start);
    game_start(&told->game, start);
    told->variant = variant;
    told->plies = 0;
    told->command[0] = '\0';
    string_append(told->command, sizeof told->command, "position %s%s",
                  is_named ? "startpos" : "fen ", is_named ? "" : fen_write(start, variant).text);
    told->length = strlen(told->command);
}

void uci_game_play(UciGame *told, Move move) {
    if (told->plies++ == 0)
        extend(told, "moves");
    extend(told, move_to_uci(move, told->variant).text);
    game_play(&told->game, move);
}
