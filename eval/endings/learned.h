// Endings too intricate for a rule. Each has a tiny network of its own, which learned from the
// tablebases how likely each side is to win. `tura-train endings` makes their file, endings.net.
#pragma once

#include "eval/endings/rules.h"

typedef struct {
    const char *name;
    Force forces[COLOR_COUNT]; // White's is the greater
} LearnedEnding;

// Those of four pieces come first.
enum { LEARNED_ENDING_COUNT = 8, FOUR_PIECE_ENDINGS = 4 };
extern const LearnedEnding LEARNED_ENDINGS[LEARNED_ENDING_COUNT];

// The inputs are the side to move, the square of each piece, and the offset between each two.
enum {
    MOST_LEARNED_PIECES = 5,
    MOST_PAIRS = MOST_LEARNED_PIECES * (MOST_LEARNED_PIECES - 1) / 2,
    REACH = 3, // a greater offset counts as this
    OFFSET_COUNT = (2 * REACH + 1) * (2 * REACH + 1),
    ENDING_INPUTS = COLOR_COUNT + MOST_LEARNED_PIECES * SQUARE_COUNT + MOST_PAIRS * OFFSET_COUNT,
    FIRST_LAYER = 48,
    SECOND_LAYER = 16,
    ENDING_WEIGHT_ONE = 32, // the integer that stands for 1.0
};

// Two layers of rectified neurons, and for each colour the log-odds that it wins. Each side to move
// has its own `hidden` and `outputs`.
#define ENDING_NETWORK_OF(Weight)                                                                  \
    struct {                                                                                       \
        Weight hidden[COLOR_COUNT][FIRST_LAYER][SECOND_LAYER];                                     \
        Weight outputs[COLOR_COUNT][COLOR_COUNT][SECOND_LAYER];                                    \
        Weight inputs[ENDING_INPUTS][FIRST_LAYER];                                                 \
    }

typedef ENDING_NETWORK_OF(int8_t) EndingNetwork;

// The file is the networks in turn, and nothing else. Those of four pieces lack the last inputs.
static inline size_t ending_network_offset(int index) {
    enum { FIFTH_PIECE_BYTES = (SQUARE_COUNT + 4 * OFFSET_COUNT) * FIRST_LAYER };
    return (size_t)(index * (int)sizeof(EndingNetwork) -
                    min_int(index, FOUR_PIECE_ENDINGS) * FIFTH_PIECE_BYTES);
}

typedef struct {
    uint8_t side, count;
    uint16_t active[1 + MOST_LEARNED_PIECES + MOST_PAIRS];
} EndingInputs;

EndingInputs ending_inputs(const Ending *ending);

// For the side to move. `attacker` has the force that LEARNED_ENDINGS[index] gives to White.
Score learned_score(int index, const Position *position, Color attacker);
