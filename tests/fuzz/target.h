// A fuzz target feeds any bytes to one parser, uses what was parsed, and asserts what must hold.
// Each fuzz_NAME.c defines one. libfuzzer.c makes a fuzzer of it, and replay.c an ordinary test.
#pragma once

#include "engine/base/bytes.h"
#include "tests/support/support.h"

typedef struct {
    const uint8_t *start;
    size_t size;
} Bytes;

typedef struct {
    const char *name;
    // Called once. It passes some sound inputs to add_seed.
    void (*start)(void);
    // Returns whether the parser accepted the input. The same input must always do the same.
    bool (*run)(Bytes input);
} FuzzTarget;

extern const FuzzTarget FUZZ_TARGET;

// For the two drivers. Starts the target, and returns the folder that holds its seeds.
Path target_start(const char *driver, const FuzzTarget *target);

// The rest is for the targets.

void add_seed(Bytes seed);
void add_text_seeds(const char *const *seeds, int count);

// The ASCII text in both byte orders, with their marks.
void add_utf16_seeds(const char *text);

// A path in the target's scratch folder.
Path scratch_path(const char *name);

void write_file(const char *path, Bytes contents);

// On the heap and of exactly this size, so that the sanitizer sees any read beyond the end.
uint8_t *copy_of(Bytes bytes);

// Removes a little-endian number from the front. Missing bytes are zero.
uint64_t take_number(Bytes *rest, size_t size);

// Removes the first line, with its line end.
Text take_line(Bytes *rest);

// True for about one input in `count`: a way to ration checks that are slow.
bool is_one_in(Bytes input, int count);

// Returns `status.ok`, having checked that a failure names a cause.
bool is_accepted(Status status);

// Whoever made the position, it must be just the one that its own FEN describes.
void check_position(const Position *position);

// A set of legal moves.
void check_moves(const Position *position, const MoveList *moves);

static inline Text text_in(Bytes bytes) {
    return (Text){(const char *)bytes.start, bytes.size};
}

static inline Bytes bytes_in(Text text) {
    return (Bytes){(const uint8_t *)text.start, text.length};
}
