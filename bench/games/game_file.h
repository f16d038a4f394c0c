// A self-play game as it is stored: the first position, then each move with its score. That is four
// bytes a position. docs/formats.md has the layout.
#pragma once

#include "engine/base/file_header.h"
#include "engine/position.h"

#include <stddef.h>

// White's half points. The last two were broken off, and a side line belongs to the game before it.
typedef enum { BLACK_WINS, DRAWN, WHITE_WINS, SIDE_LINE, UNFINISHED } GameResult;

static inline bool is_broken_off(GameResult result) {
    return result > WHITE_WINS;
}

enum {
    MAX_GAME_PLIES = 600,
    MAX_RECORDED_PIECES = 32,
    MAX_RECORD_BYTES = 34 + 4 * MAX_GAME_PLIES,
};

typedef struct {
    Position start;
    GameResult result;
    int plies;
    Move moves[MAX_GAME_PLIES];
    int16_t scores[MAX_GAME_PLIES]; // for the side that made the move
} GameRecord;

// What can be known of a stored record without replaying it.
typedef struct {
    size_t size; // 0 if the bytes end inside the record
    int plies;
    uint32_t checksum;
    bool is_side_line;
} RecordFrame;

extern const FileFormat GAMES_FORMAT;

// Returns the size.
size_t record_encode(const GameRecord *record, uint8_t bytes[MAX_RECORD_BYTES]);

// Checks the length and the checksum of the record that `bytes` start with.
Status record_inspect(const uint8_t *bytes, size_t available, RecordFrame *frame);

// The record must have passed record_inspect. The moves are not checked.
Status record_decode(const uint8_t *bytes, GameRecord *record);
