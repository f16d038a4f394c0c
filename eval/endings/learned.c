#include "eval/endings/learned.h"

const LearnedEnding LEARNED_ENDINGS[LEARNED_ENDING_COUNT] = {
    {"queen against pawn", {Q, P}},
    {"queen against rook", {Q, R}},
    {"rook against pawn", {R, P}},
    {"rook against knight", {R, N}},
    {"rook and pawn against rook", {R + P, R}},
    {"rook and knight against rook", {R + N, R}},
    {"rook and bishop against rook", {R + B, R}},
    {"queen against rook and pawn", {Q, R + P}},
};

// The build generates this from endings.net.
extern const uint8_t built_in_endings[];

enum {
    ODDS_ONE = ENDING_WEIGHT_ONE * ENDING_WEIGHT_ONE * ENDING_WEIGHT_ONE,
    // A search seeks out the few draws that are overrated, so a win needs better than even odds.
    DOUBT = ODDS_ONE * 5 / 4,
    // Black wins by a promotion or a fork, which scores more once the search sees it.
    UPSET = 500,
};

// Of the eight images of a board without pawns, takes the one with `king` in the triangle a1-d1-d4.
static Square folded(Square square, Square king) {
    const int flip =
        (file_of(king) >= FILE_E ? FLIP_FILES : 0) | (rank_of(king) >= RANK_5 ? FLIP_RANKS : 0);
    square ^= flip;
    return rank_of(king ^ flip) > file_of(king ^ flip)
               ? make_square(rank_of(square), file_of(square))
               : square;
}

static int offset_between(Square a, Square b) {
    return OFFSET_COUNT / 2 + clamp_int(file_of(a) - file_of(b), -REACH, REACH) +
           clamp_int(rank_of(a) - rank_of(b), -REACH, REACH) * (2 * REACH + 1);
}

EndingInputs ending_inputs(const Ending *ending) {
    const bool has_pawn = ending->white.by_type[PAWN] || ending->black.by_type[PAWN];
    EndingInputs inputs = {(uint8_t)ending->side, 1, {(uint16_t)ending->side}};
    Square squares[MOST_LEARNED_PIECES];
    int count = 0, start = COLOR_COUNT;
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        const Camp *camp = color_of(piece) == WHITE ? &ending->white : &ending->black;
        for (Bitboard rest = camp->by_type[type_of(piece)]; rest; count++) {
            const Square square = squares[count] =
                has_pawn ? pop_square(&rest) : folded(pop_square(&rest), ending->black.king);
            inputs.active[inputs.count++] = (uint16_t)(start + square);
            start += SQUARE_COUNT;
            for (int other = 0; other < count; other++, start += OFFSET_COUNT)
                inputs.active[inputs.count++] =
                    (uint16_t)(start + offset_between(square, squares[other]));
        }
    }
    return inputs;
}

static void find_log_odds(const EndingNetwork *network, const EndingInputs *inputs,
                          int64_t log_odds[COLOR_COUNT]) {
    int16_t first[FIRST_LAYER] = {0};
    for (int input = 0; input < inputs->count; input++)
        for (int i = 0; i < FIRST_LAYER; i++)
            first[i] = (int16_t)(first[i] + network->inputs[inputs->active[input]][i]);
    int32_t second[SECOND_LAYER] = {0};
    for (int i = 0; i < FIRST_LAYER; i++) {
        const int16_t neuron = (int16_t)max_int(first[i], 0);
        for (int j = 0; j < SECOND_LAYER; j++)
            second[j] += neuron * network->hidden[inputs->side][i][j];
    }
    for (Color color = WHITE; color < COLOR_COUNT; color++) {
        log_odds[color] = 0;
        for (int j = 0; j < SECOND_LAYER; j++)
            log_odds[color] +=
                (int64_t)max_int(second[j], 0) * network->outputs[inputs->side][color][j];
    }
}

// From none of the prize to all of it. The curve is steep where the result changes, and never quite
// flat: the better side presses in a draw, and in a win prefers what is surer.
static Score share_of(Score prize, int64_t log_odds) {
    const int64_t surplus = log_odds - DOUBT;
    return (Score)(prize + prize * surplus / (llabs(surplus) + ODDS_ONE / 2)) / 2;
}

// To the network all plain wins look alike, so it cannot tell progress from shuffling.
static Score progress(const Ending *ending) {
    if (ending->white.by_type[PAWN])
        return ADVANCE_REWARD * rank_of(ending->white.pawn);
    if (ending->black.by_type[PAWN])
        return approach(ending, ending->black.pawn);
    return EDGE_REWARD * centre_distance(ending->black.king) + approach(ending, ending->black.king);
}

Score learned_score(int index, const Position *position, Color attacker) {
    Ending ending;
    find_ending(position, attacker, &ending);
    const EndingInputs inputs = ending_inputs(&ending);
    int64_t log_odds[COLOR_COUNT];
    find_log_odds((const EndingNetwork *)&built_in_endings[ending_network_offset(index)], &inputs,
                  log_odds);
    const Score score =
        share_of(material_lead(&ending) + WIN_BONUS + progress(&ending), log_odds[WHITE]) -
        share_of(UPSET, log_odds[BLACK]);
    return attacker == position->side ? score : -score;
}
