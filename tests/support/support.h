// What every test includes: cmocka, and shorthands that fail the test instead of returning errors.
#pragma once

#include "engine/init.h"
#include "engine/notation/move_text.h"
#include "engine/os/file.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define INITIAL_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// Castling both ways, pins, and captures and promotions for both sides.
#define BUSY_FEN "r3k2r/pP1nqpb1/2p1pnp1/3pP1Bp/1b1P4/2N2Q2/P1P1BPpP/R3K2R w KQkq d6 0 14"

#define assert_ok(status) check_ok((status), __FILE__, __LINE__)

// The status must be a failure whose cause holds `words`.
#define assert_fails_with(status, words) check_fails_with((status), (words), __FILE__, __LINE__)

void check_ok(Status status, const char *file, int line);
void check_fails_with(Status status, const char *words, const char *file, int line);

// Read as Chess960, which takes ordinary positions too.
Position position_of(const char *fen);

// In either notation.
Move move_of(const Position *position, const char *text);

// Removes all that is in it.
void empty_folder(const char *path);

// An empty folder in the build tree. No two tests may use one name.
Path scratch_folder(const char *name);

// What TURA_SYZYGY names. Without it, the test is skipped and says so.
const char *real_tablebase_folder(void);

// The four fields that start an EPD line.
FenText without_counters(FenText fen);
