// Polyglot opening books: entries of a position's key, a move and a weight, sorted by key.
//
// The file is read afresh for each move, so there is nothing to close, and no harm comes of its
// being rebuilt or removed between moves.
#pragma once

#include "engine/base/random.h"
#include "engine/base/status.h"
#include "engine/position.h"

typedef enum { BOOK_WEIGHTED_RANDOM, BOOK_BEST } BookChoice;

// A failure names the file and what is wrong with it.
Status book_check(const char *path);

// `move` is a legal move, or NO_MOVE if the book has none. A weight of zero means "never play
// this". `random` may be NULL for BOOK_BEST. Fails only if the file is no longer a book.
Status book_choose(const char *path, const Position *position, BookChoice choice, Random *random,
                   Move *move);

// `passed` is the square that a pawn has just passed over, or NO_SQUARE. The format counts it if an
// enemy pawn stands beside that pawn, even one that may not legally capture.
uint64_t book_key(const Position *position, Square passed);
