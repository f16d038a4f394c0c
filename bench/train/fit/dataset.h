// Files of games, cut into chunks that can be loaded in any order. The files are mapped and not
// read in, so there may be more of them than fits in memory.
#pragma once

#include "bench/train/fit/sample.h"
#include "engine/os/file.h"
#include "engine/os/thread_pool.h"

// A run of whole games with their side lines, of at most MAX_CHUNK_PLIES positions.
typedef struct {
    const uint8_t *bytes;
    size_t size;
    int plies;
} Chunk;

enum { CHUNK_PLIES = 4096, MAX_CHUNK_PLIES = CHUNK_PLIES + 2 * MAX_GAME_PLIES };

typedef Status GameVisitor(void *context, const GameRecord *record, uint32_t checksum);

// Calls `visit` with each game and side line until a call fails. A side line comes with its game's
// checksum. The moves have not been checked.
Status chunk_visit(Chunk chunk, GameVisitor *visit, void *context);

// Starts zeroed.
typedef struct {
    MappedFile *files;
    int file_count;
    Chunk *chunks; // oldest first
    int chunk_count;
    int64_t plies;
    int64_t games; // that were added, forgotten or not
} Dataset;

// Whole games are held out, since positions of one game give each other away. The choice depends
// only on the game, so no later run trains on a game that an earlier one held out.
typedef enum { TRAINING_GAMES, HELD_OUT_GAMES } Split;

Split split_of(uint32_t game_checksum);

// Adds a file, or every .games file in a folder. A file that ends in the middle of a game, or in
// zeros, is named in `log` and its whole games are used; any other damage is a failure.
Status dataset_add(Dataset *dataset, const char *path, FILE *log);

// Forgets the oldest chunks, down to about `plies` positions.
void dataset_keep_newest(Dataset *dataset, int64_t plies);

void dataset_close(Dataset *dataset);

typedef struct {
    Sample *samples;
    size_t count, capacity; // at least the samples of MAX_CHUNK_PLIES
} SampleBuffer;

// Fills the buffer anew from chunk `*next` on, for as long as they fit, and advances `*next`.
Status dataset_load(const Dataset *dataset, int *next, Split split, Labelling labelling,
                    ThreadPool *pool, SampleBuffer *buffer);
